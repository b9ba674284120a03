export * from '../../ui/canvas';
export * from './badge';
export * from './seat-style';
