// From Node 22 on, colyseus.js would take the built-in WebSocket, which cannot send a bare pong or be cut off at once.
delete globalThis.WebSocket;
