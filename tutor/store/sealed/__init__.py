"""A class: its keys, its sealed records, and the database in memory that is made from them."""
