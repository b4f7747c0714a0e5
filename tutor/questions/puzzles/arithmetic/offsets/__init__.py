"""Ages, times, prices and the like, each known by how far it lies from another."""
