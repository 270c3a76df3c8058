from atstake.host.feature import Feature
from atstake.host.features.assistants.limits import limited

FEATURE = Feature(__package__, narrow=limited, menu="menu/assistants.html")
