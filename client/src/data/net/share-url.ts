import { api } from './api';

const LOCAL_HOST = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/** The address at which someone else can open one of this site's pages. A link to localhost would not do. */
export async function shareUrl(path: string): Promise<string> {
  const reply = await api.server();
  const { publicUrl = null, lanUrl = null } = reply.ok ? reply.value : {};
  const root = publicUrl ?? (LOCAL_HOST.test(location.hostname) ? lanUrl : null);
  return new URL(path, root === null ? document.baseURI : `${root}/`).href;
}
