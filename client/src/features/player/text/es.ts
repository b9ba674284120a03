// Model-translated.
import type { Translated } from '../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {
  'my-matches': 'Mis partidas',
  'inbox-delayed':
    'Tus partidas no se han podido cargar ahora. Están a salvo, y esta página sigue intentándolo.',
  'time-left': 'quedan {time}',
  'unread-chat': 'Chat nuevo',
  'in-lobby': 'Sin empezar',
  'you-host': 'Eres el anfitrión',
  'you-left': 'Dejaste tu puesto',
  'result-won': 'Ganaste',
  'result-lost': 'Perdiste',
  'result-drawn': 'Empate',
  'is-over': 'Terminada',
  'challenged-by': '{name} te desafía',
  'go-play': 'Jugar',
  'more-matches': 'Ver más',
  'earlier-page': 'Página anterior',
  'later-page': 'Página siguiente',
  'challenge-friend': 'Desafiar a un amigo',
  challenge: 'Desafiar',
  'challenge-name': 'Desafiar a {name}',
  'challenge-text':
    'Su puesto queda reservado y la partida aparece en su página de inicio. No hace falta enviar ningún enlace.',
  'send-challenge': 'Enviar el desafío',
  'which-game': 'Juego',
  block: 'Bloquear',
  unblock: 'Desbloquear',
  'ask-block': '¿Bloquear a {name}?',
  'block-text': 'Ya no podrá desafiarte, y no se le avisa. Puedes deshacerlo en tu página.',
  friends: 'Amigos',
  'no-friends': 'Aquí aparece cada persona con quien juegas, con tu marcador contra ella.',
  score: 'Ganadas: {won} · Empates: {drawn} · Perdidas: {lost}',
  record: 'Tu historial',
  'no-record': 'Termina una partida y contará aquí.',
  'save-name': 'Guardar',
  'not-a-player':
    'Te conviertes en jugador la primera vez que te sientas en una partida o guardas un ejército, un mapa o una estrella. No hay cuenta ni contraseña.',
  devices: 'Dispositivos',
  'devices-text': 'Tus partidas, ejércitos, mapas y lecciones están en cada uno de ellos.',
  'this-device': 'Este dispositivo',
  'some-device': 'Un dispositivo',
  'added-at': 'Añadido: {time}',
  'last-seen': 'Último uso: {date}',
  'gets-alerts': 'recibe avisos',
  'sign-out': 'Cerrar sesión',
  'ask-sign-out': '¿Cerrar la sesión de {device}?',
  'sign-out-text':
    'Perderá el acceso a tus partidas, y los códigos, enlaces de asiento y televisores que haya preparado dejarán de funcionar. Tus partidas siguen siendo tuyas y puedes volver a vincularlo.',
  'last-device-text':
    'Es tu único dispositivo y no tienes enlace de recuperación. No podrías volver nunca a tus partidas, y este navegador quedará vacío.',
  'clubs-will-go':
    'También perderás {count, plural, one {tu club} other {tus clubes}}: {clubs}. Un club del que seas titular se queda sin nadie al mando, así que antes traspásalo o crea un enlace de recuperación.',
  'sign-self-out-text':
    'Este navegador quedará vacío para quien lo use después, y los códigos y enlaces de asiento que creó dejarán de funcionar. Para recuperarlo todo, vuelve a vincularlo o abre tu enlace de recuperación.',
  'others-will-go':
    'También se cerrará la sesión de {count, plural, one {otro dispositivo, que entró} other {otros # dispositivos, que entraron}} a través de él:',
  'recovery-will-end':
    '{count, plural, one {Tiene} other {Uno de ellos tiene}} tu enlace de recuperación, así que este también dejará de funcionar.',
  'device-signed-out':
    '{count, plural, one {Se ha cerrado la sesión} other {Se han cerrado las sesiones}} de {devices}, y sus códigos y enlaces ya no funcionan.',
  'recovery-ended': 'Tu enlace de recuperación también ha dejado de valer. Crea uno nuevo.',
  'still-signed-in':
    'Tu sesión sigue abierta, porque el servidor no responde. Vuelve a intentarlo cuando tengas conexión.',
  'other-still-signed-in':
    'La sesión de ese dispositivo sigue abierta, porque el servidor no responde. Vuelve a intentarlo cuando tengas conexión.',
  'signed-out': 'Sesión cerrada',
  'was-signed-out': 'Se ha cerrado la sesión de este dispositivo. Sus códigos y enlaces ya no funcionan.',
  'was-deleted': 'Se ha eliminado el jugador de este dispositivo.',
  'work-only-here': 'No tienes otra copia de esto: {list}',
  'work-left-by': '{name} no tiene otra copia de esto: {list}',
  'work-returns': 'Se recupera si este dispositivo se vuelve a vincular como {name}.',
  'work-must-go': 'Quítalo antes de jugar aquí como otra persona. Si eres {name}, guárdalo primero.',
  'work-armies': '{count, plural, one {# ejército} other {# ejércitos}}',
  'work-maps': '{count, plural, one {# mapa} other {# mapas}}',
  'work-solved': 'estrellas y lecciones',
  'work-matches': '{count, plural, one {# partida} other {# partidas}} de este dispositivo',
  'drop-work': 'Quitarlo de este dispositivo',
  'load-work': 'Cargar un archivo guardado',
  'work-loaded': 'Todo lo del archivo está ya en este dispositivo.',
  'not-work-file': 'No es una exportación ni un archivo guardado al cerrar sesión.',
  'work-too-large': 'Ese archivo ocupa más de {size} MB.',
  'pair-device': 'Vincular otro dispositivo',
  'pair-text':
    'Escanéalo con el otro dispositivo, o abre allí este sitio y escribe el código en la página de inicio. Sirve una sola vez.',
  'pair-warning': 'Quien lo use pasará a ser tú, así que no se lo des a nadie.',
  'pair-qr': 'Código QR para vincular un dispositivo',
  'expires-in': 'Caduca en {time}',
  'code-expired': 'Ese código ha caducado.',
  'new-code': 'Nuevo código',
  paired: 'El otro dispositivo ya está vinculado.',
  'have-player': '¿Ya juegas en otro dispositivo?',
  'have-player-text':
    'Abre allí esta página, elige «Vincular otro dispositivo» y escribe aquí su código. También sirve un enlace de recuperación.',
  'pairing-code': 'Código de vinculación',
  pair: 'Vincular',
  'ask-pair': '¿Jugar como {name} en este dispositivo?',
  'ask-pair-text': 'Acepta solo si el código viene de un dispositivo tuyo.',
  'ask-merge-text':
    'Este dispositivo juega como {name}. Los dos pasarán a ser un solo jugador, con las partidas y las cosas de ambos, y no se puede deshacer. Acepta solo si el código viene de un dispositivo tuyo.',
  'already-you': 'Este dispositivo ya es ese jugador. Usa el código en el otro.',
  'recovery-link': 'Enlace de recuperación',
  'make-recovery': 'Crear un enlace de recuperación',
  'replace-recovery': 'Cambiar el enlace de recuperación',
  'replace-recovery-text': 'El enlace que guardaste antes dejará de funcionar.',
  'recovery-text':
    'Guárdalo en un lugar seguro: solo se muestra ahora. Te devuelve tu jugador en cualquier dispositivo, aunque los pierdas todos. Quien lo tenga puede jugar como tú.',
  'save-file': 'Guardar como archivo',
  alerts: 'Avisos',
  'alert-switch': 'Avisarme cuando sea mi turno',
  'alert-offer': '¿Quieres un aviso cuando sea tu turno?',
  'alert-yes': 'Avísame',
  'alert-no': 'No, gracias',
  'alerts-asking': 'Activando los avisos…',
  'alerts-push': 'Los avisos llegan a este dispositivo aunque la página esté cerrada.',
  'alerts-page-only':
    'No se ha podido usar el servicio de avisos de este navegador, así que solo llegan mientras la partida esté abierta en una pestaña.',
  'alerts-needs-https': 'Este sitio no usa HTTPS, así que ningún navegador puede mostrar sus avisos.',
  'alerts-needs-home-screen':
    'Un iPhone o iPad solo recibe avisos desde la pantalla de inicio. Toca Compartir, luego «Añadir a pantalla de inicio», y ábrelo desde allí. Si no te reconoce, vincúlalo como otro dispositivo.',
  'alerts-unsupported': 'Este navegador no puede mostrar avisos.',
  'alerts-blocked':
    'Este navegador bloquea los avisos de este sitio. Permítelos en sus ajustes del sitio y vuelve a intentarlo.',
  announce: 'Anunciar mis partidas privadas en la sala de chat de este servidor',
  'announce-text': 'Solo si todos en la mesa lo han pedido. Quien lea la sala podrá abrir la partida.',
  'your-data': 'Tus datos',
  export: 'Exportar todo',
  'delete-me': 'Eliminar mi jugador',
  'ask-delete-me': '¿Eliminar a {name} para siempre?',
  'delete-me-text':
    'Tu nombre, historial, mensajes, ejércitos y mapas desaparecen de este servidor y de todos tus dispositivos. Te rindes en las partidas en curso y se retiran tus desafíos. Tus partidas quedan con un nombre neutro.',
  'delete-me-backups':
    'Tus datos siguen en las copias de seguridad del servidor hasta que este funcione {days, plural, one {# día más} other {# días más}}.',
  'delete-match': 'Eliminar esta partida',
};
