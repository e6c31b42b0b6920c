too-fast = Vas demasiado rápido, así que esa pulsación no ha contado. Espera un momento y vuelve a intentarlo.
