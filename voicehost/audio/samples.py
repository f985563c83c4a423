"""The two forms that sound takes inside the host. Both are mono."""

import numpy as np
from numpy.typing import NDArray

HEARING_RATE = 16_000
BLOCK = 320  # samples: the microphone's 20 ms, which is also the tick of the host's clock
Samples = NDArray[np.int16]  # what is heard, at HEARING_RATE

PLAYING_RATE = 22_050
Sound = NDArray[np.float32]  # what is played, at PLAYING_RATE, within -1 and 1
