"""A student's own question: a language model translates it, and the solver cross-examines the translation."""
