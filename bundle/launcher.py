"""The start of both programs of the bundle."""

import sys
from importlib import import_module

from tutor.base.child import FLAG, MODULES

if sys.argv[1:2] == [FLAG] and sys.argv[-1] in MODULES:
    import_module(sys.argv[-1]).main()
else:
    from tutor.cli.main import main

    main(prog_name="tutor")
