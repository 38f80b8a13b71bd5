name: Keepsake
version: 1.2
author: Ada
description: One file of each kind.
needs:
  driftyard: 0.1
