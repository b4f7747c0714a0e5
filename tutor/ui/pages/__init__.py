"""The screens. A page is built from plain data and a `Look`, and calls back for everything else."""
