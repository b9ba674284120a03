// These addresses are only judged. Nothing is sent to any of them.
import { isPushAddress } from '../../src/alerts/push-hosts';

const MORE = ['push.example.org', '*.example.net', 'example.com:8443'];

test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://FCM.googleapis.com:443/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-db5p.notify.windows.com/w/?token=abc',
  'https://push.example.org/abc',
  'https://a.b.example.net/abc',
  'https://example.com:8443/abc',
])('%s is a push address', (address) => expect(isPushAddress(address, MORE)).toBe(true));

test.each([
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.example.invalid/abc',
  'https://fcm.googleapis.com@example.invalid/abc',
  'https://user:secret@fcm.googleapis.com/abc',
  'https://example.invalid/fcm.googleapis.com',
  'https://example.invalid\\@fcm.googleapis.com/',
  'https://example.invalid#.push.apple.com',
  'https://notpush.apple.com/abc',
  'https://storage.googleapis.com/abc',
  'https://badexample.net/abc',
  'https://example.com/abc',
  'https://localhost/abc',
  'https://127.0.0.1/abc',
  'https://[::1]/abc',
  'file:///abc',
  'fcm.googleapis.com',
  '',
])('%j is not', (address) => expect(isPushAddress(address, MORE)).toBe(false));
