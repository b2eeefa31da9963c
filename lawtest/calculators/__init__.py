"""Python callables as versions. They can only be run, so they are compared by sampling."""

import re

REFERENCE = re.compile(r"(.+\.py|\w+(\.\w+)*):\w+(\.\w+)*")  # module:function or file.py:function
