import fc from 'fast-check';

// Property tests try the same cases on every run; SEED=n tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
