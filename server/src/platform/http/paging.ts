import * as z from 'zod';

const PAGE = { usual: 20, most: 100 };

export const pagingSchema = z.object({
  offset: z.coerce.number().pipe(z.int32().min(0)).default(0),
  limit: z.coerce.number().pipe(z.int().min(1).max(PAGE.most)).default(PAGE.usual),
});
