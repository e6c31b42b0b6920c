import { dailyDungeon } from '../../../src/maps/generate/daily.ts';
import { rules } from '../../balance/campaign/levels.ts';

// A clock that leaps an hour at each reading stands for a very slow machine.
let now = 0;
Date.now = performance.now = () => (now += 3_600_000);

console.log(dailyDungeon(process.argv[2], process.argv[2], rules).hash);
