"""Runs a Python solution. Arguments: the copy, the file, the callee, then as any driver."""

import builtins
import contextlib
import os
import sys
import types

# Later names hide earlier ones, so the real classes come after typing's aliases.
MODULES = """typing string re datetime collections heapq bisect copy math random
statistics itertools functools operator io sys json""".split()

copy, file, callee, *channels = sys.argv[1:]
sys.stdout = open(1, "w", buffering=1, encoding="utf-8", errors="backslashreplace")

names: "dict[str, object]" = {}
exec("".join(f"from {name} import *\n" for name in MODULES) + "import " + ",".join(MODULES), names)
module = types.ModuleType("submitted" if callee else "__main__")
scope = vars(module)
scope.update({name: names[name] for name in names.keys() - vars(builtins).keys()}, __file__=file)
sys.modules[module.__name__] = module
sys.argv, sys.path[0] = [file], os.path.dirname(file)

sys.setrecursionlimit(500_000)
with open(copy, "rb") as source:
    code = compile(source.read(), copy, "exec")
if not callee:
    exec(code, scope)
    sys.exit()
with contextlib.suppress(SystemExit):  # The file's own tests may end with an exit.
    exec(code, scope)
sys.setrecursionlimit(500_000)  # The file may have set a lower one.

owner, _, method = callee.rpartition(".")
found = scope[owner or method]
with open(channels[0]) as calls, open(channels[1], "w", buffering=1, encoding="utf-8") as returned:
    for call in calls:
        function = getattr(found(), method) if owner else found
        value = function([int(stone) for stone in call.split()[1:]])
        print(str(value).lower() if isinstance(value, bool) else repr(value), file=returned)
