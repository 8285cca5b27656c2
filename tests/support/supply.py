"""What the chip measures on the pin that senses its supply. Boards wire it in three ways."""

from typing import Literal

from oya_device.hal import pins
from oya_host.chip.core import Core

Sensing = Literal["divided", "gated", "floating"]  # a Pico, a Pico W, and many look-alikes

_FIRST_ADC_PIN, _FULL_VOLTS, _FULL_SCALE = 26, 3.3, 4095
_PULL_UP_OHMS = 50e3  # the strongest that the datasheet allows
_DRIFTED_VOLTS = 0.8  # a floating pin can rest anywhere; here it looks like flat cells


class Supply:
    def __init__(self, core: Core, volts: float, sensing: Sensing) -> None:
        self._mcu, self._volts, self._sensing = core.mcu, volts, sensing
        self._convert, core.mcu.adc.on_adc_read = core.mcu.adc.on_adc_read, self._read

    def _read(self, channel: int) -> None:
        steps = round(self._sensed() / _FULL_VOLTS * _FULL_SCALE)
        self._mcu.adc.channel_values[pins.VSYS_SENSE - _FIRST_ADC_PIN] = steps
        self._convert(channel)

    def _sensed(self) -> float:
        pulled_up = self._mcu.gpio[pins.VSYS_SENSE].pullup_enabled
        if self._sensing == "floating":
            return _FULL_VOLTS if pulled_up else _DRIFTED_VOLTS
        if self._sensing == "divided":
            volts, ohms = self._volts / 3, 200e3 / 3  # 200 k over 100 k
        elif self._mcu.gpio[pins.LED].output_value:
            volts, ohms = self._volts / 3, 20e3 / 3  # 20 k over 10 k
        else:
            volts, ohms = 0, 10e3
        return volts + pulled_up * (_FULL_VOLTS - volts) * ohms / (ohms + _PULL_UP_OHMS)
