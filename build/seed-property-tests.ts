import fc from 'fast-check';

// A fixed seed makes a failure repeat on every machine.
fc.configureGlobal({ seed: 15 });
