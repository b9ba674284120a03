export * from './arc';
export * from './outline';
export * from './point';
export * from './polyline';
export * from './segment';
export * from './shape';
export * from './spots';
export * from './travel-grid';
