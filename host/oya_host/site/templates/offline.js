// The service worker. A browser installs it afresh whenever the version in this line changes.
const CACHE = `oya ${registration.scope} {{ version }}`;
const PATHS = {{ kept|tojson }};

importScripts("{{ own }}/caching.js");
keepOffline(CACHE, PATHS, "{{ own }}");
