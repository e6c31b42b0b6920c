document.title = 'Wanderhold playground';
