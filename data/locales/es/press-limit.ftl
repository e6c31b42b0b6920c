too-fast = Vas demasiado rápido, así que esa pulsación no ha contado. Espera un momento y vuelve a intentarlo.
too-busy = Hay demasiada gente jugando ahora mismo, así que esa pulsación no ha contado. Vuelve a intentarlo en un minuto.
restarting = Me estoy reiniciando, así que esa pulsación no ha contado. Vuelve a intentarlo en un minuto.
