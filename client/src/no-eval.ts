import { config } from 'zod';

// The Content-Security-Policy forbids eval, which zod would otherwise try. This must run before any schema is made.
config({ jitless: true });
