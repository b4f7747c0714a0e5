"""What every puzzle is built from: its options, distractors, feedback and words."""
