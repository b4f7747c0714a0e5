"""Somewhere to work a question out: a scratchpad, a calculator and the rules."""
