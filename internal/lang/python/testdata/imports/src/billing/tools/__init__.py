from .shell import *
from .shell import second as renamed
