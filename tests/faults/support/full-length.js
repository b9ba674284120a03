// Preloaded by `npm run test:faults`, because the shells of Windows and POSIX set variables differently.
process.env.FAULTS = 'full';
