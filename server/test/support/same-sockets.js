// Makes colyseus.js use `ws`. Node 22's built-in WebSocket cannot send an unsolicited pong or be terminated.
delete globalThis.WebSocket;
