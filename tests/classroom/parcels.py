"""Hand-in files as another release, a fault or a prankster might leave them."""

import gzip
import json


def edited(change):
    def spoil(data):
        parcel = json.loads(gzip.decompress(data))
        change(parcel)
        return gzip.compress(json.dumps(parcel, separators=(",", ":")).encode())

    return spoil
