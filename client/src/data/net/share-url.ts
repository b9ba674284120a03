import { api } from './api';

const LOCAL_HOST = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/** A link to a page that works on other devices: it uses PUBLIC_URL, or the LAN address in place of localhost. */
export async function shareUrl(path: string): Promise<string> {
  const reply = await api.server();
  const { publicUrl = null, lanUrl = null } = reply.ok ? reply.value : {};
  const root = publicUrl ?? (LOCAL_HOST.test(location.hostname) ? lanUrl : null);
  return new URL(path, root === null ? document.baseURI : `${root}/`).href;
}
