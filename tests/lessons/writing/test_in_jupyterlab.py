import subprocess
import sys
