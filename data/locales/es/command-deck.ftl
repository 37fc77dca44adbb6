# Model-written translation.

command-deck = mazo
    .about = Tus mazos del Juego de Cartas Coleccionables Pokémon
command-deck-import = importar
    .about = Añadir un mazo: pega su lista en un formulario o adjunta un archivo
    .file = archivo
    .file-about = Un archivo de texto con la lista. Omítelo para pegarla
    .name = nombre
    .name-about = Cómo se llamará el mazo. Si ya tienes uno con ese nombre, se reemplaza
command-deck-list = lista
    .about = Ver tus mazos y los preconstruidos
command-deck-show = ver
    .about = Ver las cartas de un mazo
    .deck = mazo
    .deck-about = Qué mazo
command-deck-export = exportar
    .about = Obtener la lista de un mazo como texto y como archivo
    .deck = mazo
    .deck-about = Qué mazo
command-deck-delete = borrar
    .about = Borrar uno de tus mazos
    .deck = mazo
    .deck-about = Qué mazo
