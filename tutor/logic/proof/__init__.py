"""Natural-deduction proofs: a search that finds them, and a separate checker that accepts them."""
