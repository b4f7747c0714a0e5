"""Runs a language model on game records, ours or LogicGame's, and scores what it wrote."""
