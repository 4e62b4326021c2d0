<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Chart</name>
    <message>
        <source>Open</source>
        <comment>a price of a bar</comment>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>High</source>
        <comment>a price of a bar</comment>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>a price of a bar</comment>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>a price of a bar</comment>
        <translation>Cierre</translation>
    </message>
    <message>
        <source>Average of the last %1</source>
        <comment>%1 is a number of games</comment>
        <translation>Media de las últimas %1</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>In every tab</source>
        <translation>En todas las pestañas</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Go to tab</source>
        <translation>Ir a la pestaña</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Escribe un nombre</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Pestañas</translation>
    </message>
    <message>
        <source>About Parlor</source>
        <translation>Acerca de Parlor</translation>
    </message>
    <message>
        <source>Parlor %1
Classic games and tools, under the MIT licence. Built with Qt %2.

Your games, settings and the log are in %3</source>
        <translation>Parlor %1
Juegos clásicos y herramientas, con licencia MIT. Hecho con Qt %2.

Tus partidas, tus ajustes y el registro están en %3</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Saved game, with its history</source>
        <translation>Partida guardada, con su historial</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>This tab cannot write .%1 files, so nothing was exported.</source>
        <translation>Esta pestaña no puede escribir archivos .%1, así que no se exportó nada.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Control-click</source>
        <translation>Control-clic</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Classic games and tools.</source>
        <translation>Juegos clásicos y herramientas.</translation>
    </message>
    <message>
        <source>A file to open, in the tab that it belongs to.</source>
        <translation>Un archivo que abrir, en la pestaña que le corresponda.</translation>
    </message>
    <message>
        <source>Start on this tab: %1.</source>
        <translation>Empieza en esta pestaña: %1.</translation>
    </message>
    <message>
        <source>Write ID.png for every tab into this folder, and exit. Needs no display.</source>
        <translation>Escribe ID.png de cada pestaña en esta carpeta y sale. No necesita pantalla.</translation>
    </message>
    <message>
        <source>light or dark, for this run.</source>
        <translation>light o dark, solo por esta vez.</translation>
    </message>
    <message>
        <source>The window&apos;s size.</source>
        <translation>El tamaño de la ventana.</translation>
    </message>
    <message>
        <source>Parlor is already running, so its window takes over.</source>
        <translation>Parlor ya está abierto, así que se usará su ventana.</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>The part to keep</source>
        <translation>La parte que se conserva</translation>
    </message>
    <message>
        <source>%1 by %2 pixels, from %3, %4</source>
        <translation>%1 por %2 píxeles, desde %3, %4</translation>
    </message>
    <message>
        <source>Crop the picture</source>
        <translation>Recortar la imagen</translation>
    </message>
    <message>
        <source>Drag round the maze. The arrows move the top left corner, and with Shift the bottom right.</source>
        <translation>Arrastra alrededor del laberinto. Las flechas mueven la esquina superior izquierda y, con Mayús, la inferior derecha.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>BMP picture</source>
        <translation>Imagen BMP</translation>
    </message>
    <message>
        <source>PDF to print</source>
        <translation>PDF para imprimir</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>%1, with the route</source>
        <translation>%1, con la ruta</translation>
    </message>
    <message>
        <source>E</source>
        <comment>one letter that marks the end</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>S</source>
        <comment>one letter that marks the start</comment>
        <translation>S</translation>
    </message>
</context>
<context>
    <name>Stocks</name>
    <message>
        <source>Pasted</source>
        <comment>the name of prices from the clipboard</comment>
        <translation>Pegado</translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>Set board</source>
        <translation>Tablero dado</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Daily, %1</source>
        <comment>the daily challenge of a date</comment>
        <translation>Reto diario, %1</translation>
    </message>
</context>
<context>
    <name>content</name>
    <message>
        <source>The House of Games</source>
        <translation>La casa de los juegos</translation>
    </message>
    <message>
        <source>Twenty rooms, and a game in each. Finish one to learn the password of the next. Press Play to begin.</source>
        <translation>Veinte estancias, y un juego en cada una. Supera una para conocer la contraseña de la siguiente. Pulsa Jugar para empezar.</translation>
    </message>
    <message>
        <source>The front gate</source>
        <translation>La verja</translation>
    </message>
    <message>
        <source>Your great-aunt has left you her house, and a note: &quot;Every door is a game.&quot; The first is the path to the porch. Walk from S to E with the arrow keys, or click where you want to go.</source>
        <translation>Tu tía abuela te ha dejado su casa y una nota: «Cada puerta es un juego». El primero es el sendero hasta el porche. Ve de S a E con las flechas, o haz clic donde quieras ir.</translation>
    </message>
    <message>
        <source>Walk from S to E.</source>
        <translation>Ve de S a E.</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Sin pistas</translation>
    </message>
    <message>
        <source>No wrong turn</source>
        <translation>Sin desviarte</translation>
    </message>
    <message>
        <source>The porch</source>
        <translation>El porche</translation>
    </message>
    <message>
        <source>There is no bell, only two dice on the sill. She always said that two sixes, Box-Cars, are the proper way to knock. Press Space to throw. It comes once in 36 throws on average, so keep knocking.</source>
        <translation>No hay timbre, solo dos dados en el alféizar. Ella siempre decía que a la puerta se llama como es debido: con un doble seis. Pulsa Espacio para tirar. Sale una vez cada 36 tiradas de media, así que sigue llamando.</translation>
    </message>
    <message>
        <source>Throw Box-Cars: two sixes.</source>
        <translation>Saca un doble seis.</translation>
    </message>
    <message>
        <source>Within 72 throws</source>
        <translation>En 72 tiradas o menos</translation>
    </message>
    <message>
        <source>Within 36</source>
        <translation>En 36 o menos</translation>
    </message>
    <message>
        <source>The doorman</source>
        <translation>El portero</translation>
    </message>
    <message>
        <source>A clockwork doorman has a game half played, and you are X. One threat he can block, but not two at once. Find the move that makes two.</source>
        <translation>Un portero de cuerda tiene una partida a medias, y tú eres X. Sabe parar una amenaza, pero no dos a la vez. Halla la jugada que crea dos.</translation>
    </message>
    <message>
        <source>Get three in a row.</source>
        <translation>Haz tres en raya.</translation>
    </message>
    <message>
        <source>In two moves</source>
        <translation>En dos jugadas</translation>
    </message>
    <message>
        <source>The guest book</source>
        <translation>El libro de visitas</translation>
    </message>
    <message>
        <source>Each row, each column and each box of the guest book holds the digits 1 to 9 once, but a few have faded. Click a gap and type what is missing. If you are stuck, Hint says why a digit belongs.</source>
        <translation>Cada fila, cada columna y cada caja del libro de visitas tiene una vez las cifras del 1 al 9, pero unas pocas se han borrado. Haz clic en un hueco y escribe la que falta. Si te atascas, Pista explica por qué va ahí una cifra.</translation>
    </message>
    <message>
        <source>Fill in the missing digits.</source>
        <translation>Completa las cifras que faltan.</translation>
    </message>
    <message>
        <source>In two minutes</source>
        <translation>En dos minutos</translation>
    </message>
    <message>
        <source>The cellar</source>
        <translation>El sótano</translation>
    </message>
    <message>
        <source>The cellar floor is set with mousetraps. Start at the marked tile. A number counts the traps that touch it; right-click to flag one. This floor never needs a guess.</source>
        <translation>El suelo del sótano está sembrado de ratoneras. Empieza en la baldosa marcada. Un número cuenta las trampas que lo tocan; señala cada una con un clic derecho. En este suelo nunca hace falta adivinar.</translation>
    </message>
    <message>
        <source>Open every safe tile.</source>
        <translation>Abre todas las baldosas seguras.</translation>
    </message>
    <message>
        <source>The kitchen garden</source>
        <translation>La huerta</translation>
    </message>
    <message>
        <source>A grass snake keeps the beds clear of berries. Steer it with the arrow keys: each blue berry makes it longer. It must not hit the fence or itself.</source>
        <translation>Una culebra mantiene los bancales limpios de bayas. Guíala con las flechas: cada baya azul la hace más larga. No debe chocar con la cerca ni consigo misma.</translation>
    </message>
    <message>
        <source>Grow to 10.</source>
        <translation>Crece hasta 10.</translation>
    </message>
    <message>
        <source>In 90 steps</source>
        <translation>En 90 pasos</translation>
    </message>
    <message>
        <source>The study</source>
        <translation>El despacho</translation>
    </message>
    <message>
        <source>Her last game of chess is still on the desk, one move from its end. The black king is shut in by his own pawns. Click a white piece to see where it can go.</source>
        <translation>Su última partida de ajedrez sigue sobre el escritorio, a una jugada del final. El rey negro está encerrado por sus propios peones. Haz clic en una pieza blanca para ver adónde puede ir.</translation>
    </message>
    <message>
        <source>Checkmate in one move.</source>
        <translation>Da mate en una jugada.</translation>
    </message>
    <message>
        <source>In 30 seconds</source>
        <translation>En 30 segundos</translation>
    </message>
    <message>
        <source>The bureau</source>
        <translation>El secreter</translation>
    </message>
    <message>
        <source>The bureau&apos;s lock has four wheels, numbered 1 to 6. Type a guess and press Enter. A solid peg means a right digit in the right place; a hollow one, a right digit elsewhere.</source>
        <translation>La cerradura del secreter tiene cuatro ruedas, numeradas del 1 al 6. Escribe un intento y pulsa Intro. Una ficha rellena indica una cifra correcta en su sitio; una hueca, una cifra correcta en otro sitio.</translation>
    </message>
    <message>
        <source>Break the code.</source>
        <translation>Descifra el código.</translation>
    </message>
    <message>
        <source>In six guesses</source>
        <translation>En seis intentos</translation>
    </message>
    <message>
        <source>The portraits</source>
        <translation>Los retratos</translation>
    </message>
    <message>
        <source>Five queens hang on the stairs, and none will share a row, a column or a diagonal with another. Click a square to hang one, and again to take her down.</source>
        <translation>En la escalera cuelgan cinco reinas, y ninguna consiente en compartir fila, columna ni diagonal con otra. Haz clic en una casilla para colgar a una, y otra vez para descolgarla.</translation>
    </message>
    <message>
        <source>Place five queens at peace.</source>
        <translation>Coloca cinco reinas en paz.</translation>
    </message>
    <message>
        <source>Moving none twice</source>
        <translation>Sin mover ninguna dos veces</translation>
    </message>
    <message>
        <source>The nursery</source>
        <translation>El cuarto de los niños</translation>
    </message>
    <message>
        <source>The rocking horse moves as a knight does: two squares one way, then one across. Ride it over every square once. Each square shows how many ways lead on from it; go where there are fewest.</source>
        <translation>El caballito de madera se mueve como el del ajedrez: dos casillas en una dirección y una de lado. Pasa con él una vez por cada casilla. Cada una muestra cuántas salidas tiene; ve adonde haya menos.</translation>
    </message>
    <message>
        <source>Visit every square once.</source>
        <translation>Visita cada casilla una vez.</translation>
    </message>
    <message>
        <source>The hedges</source>
        <translation>Los setos</translation>
    </message>
    <message>
        <source>The hedge maze has many ways through, and the gardener will accept only the shortest. Look before you walk. Undo takes a step back for free.</source>
        <translation>El laberinto de setos tiene muchos caminos, y el jardinero solo acepta el más corto. Mira antes de andar. Deshacer retira un paso sin que te cueste nada.</translation>
    </message>
    <message>
        <source>Walk from S to E in the fewest steps.</source>
        <translation>Ve de S a E en el mínimo de pasos.</translation>
    </message>
    <message>
        <source>In 90 seconds</source>
        <translation>En 90 segundos</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>La biblioteca</translation>
    </message>
    <message>
        <source>The catalogue is a whole Sudoku, and the librarian frowns on hints. Take one digit at a time, and look for a box where it has only one place left.</source>
        <translation>El catálogo es un sudoku entero, y la bibliotecaria no ve con buenos ojos las pistas. Ve cifra por cifra, y busca una caja donde solo le quede un sitio.</translation>
    </message>
    <message>
        <source>Finish with no hint.</source>
        <translation>Termina sin pistas.</translation>
    </message>
    <message>
        <source>In twelve minutes</source>
        <translation>En doce minutos</translation>
    </message>
    <message>
        <source>In six</source>
        <translation>En seis</translation>
    </message>
    <message>
        <source>The armoury</source>
        <translation>La armería</translation>
    </message>
    <message>
        <source>Black&apos;s rook guards the back rank, and he thinks that enough. Sometimes the way in is to give up your best piece.</source>
        <translation>La torre negra vigila la última fila, y su rey cree que con eso basta. A veces, para entrar hay que entregar la mejor pieza.</translation>
    </message>
    <message>
        <source>Checkmate in two moves.</source>
        <translation>Da mate en dos jugadas.</translation>
    </message>
    <message>
        <source>In a minute</source>
        <translation>En un minuto</translation>
    </message>
    <message>
        <source>The orchard</source>
        <translation>El vergel</translation>
    </message>
    <message>
        <source>Among the windfalls lie magenta toadstools, marked with a cross. They are poison. Leave yourself room: a long snake is its own worst wall.</source>
        <translation>Entre la fruta caída hay hongos de color magenta, marcados con una cruz. Son venenosos. Déjate espacio: una serpiente larga es su peor muro.</translation>
    </message>
    <message>
        <source>Grow to 20.</source>
        <translation>Crece hasta 20.</translation>
    </message>
    <message>
        <source>In 350 steps</source>
        <translation>En 350 pasos</translation>
    </message>
    <message>
        <source>The map room</source>
        <translation>La sala de mapas</translation>
    </message>
    <message>
        <source>This game is for land, not the king. A square is yours when more of your pieces attack it than his. Bring every piece out to where it sees far, and watch the count grow.</source>
        <translation>En esta partida se lucha por el terreno, no por el rey. Una casilla es tuya cuando la atacan más piezas tuyas que suyas. Saca cada pieza adonde vea lejos, y mira cómo sube la cuenta.</translation>
    </message>
    <message>
        <source>Hold 40 squares of territory.</source>
        <translation>Domina 40 casillas de territorio.</translation>
    </message>
    <message>
        <source>In ten moves</source>
        <translation>En diez jugadas</translation>
    </message>
    <message>
        <source>The ballroom</source>
        <translation>El salón de baile</translation>
    </message>
    <message>
        <source>Forty boards of the ballroom floor are rotten. Where one number tells you nothing, set it beside its neighbour. Click a number that has all its flags to open the rest around it.</source>
        <translation>Cuarenta tablas del suelo del salón están podridas. Si un número no te dice nada, compáralo con su vecino. Haz clic en un número que tenga todas sus banderas para abrir el resto de su alrededor.</translation>
    </message>
    <message>
        <source>In five minutes</source>
        <translation>En cinco minutos</translation>
    </message>
    <message>
        <source>The safe</source>
        <translation>La caja fuerte</translation>
    </message>
    <message>
        <source>The safe has ten digits to a wheel, and they may repeat. After six tries it locks for the night. Make every guess one that could be the answer.</source>
        <translation>La caja fuerte tiene diez cifras por rueda, y pueden repetirse. Tras seis intentos se bloquea hasta mañana. Procura que cada intento pueda ser la respuesta.</translation>
    </message>
    <message>
        <source>Break the code in six guesses.</source>
        <translation>Descifra el código en seis intentos.</translation>
    </message>
    <message>
        <source>In five</source>
        <translation>En cinco</translation>
    </message>
    <message>
        <source>The long gallery</source>
        <translation>La galería</translation>
    </message>
    <message>
        <source>Eight queens this time. Two are already hung, and are best left where they are. Fill first the row or column with the fewest safe squares.</source>
        <translation>Esta vez, ocho reinas. Dos ya están colgadas, y más vale dejarlas donde están. Llena primero la fila o la columna con menos casillas seguras.</translation>
    </message>
    <message>
        <source>Place eight queens at peace.</source>
        <translation>Coloca ocho reinas en paz.</translation>
    </message>
    <message>
        <source>The stables</source>
        <translation>Las caballerizas</translation>
    </message>
    <message>
        <source>The horse must cover the whole yard and end one leap from where it began. Take the corners when you can, and keep a way home open to the last.</source>
        <translation>El caballo debe recorrer todo el patio y acabar a un salto de donde empezó. Toma las esquinas cuando puedas, y deja abierto hasta el final un camino de vuelta.</translation>
    </message>
    <message>
        <source>Complete a closed tour.</source>
        <translation>Completa un recorrido cerrado.</translation>
    </message>
    <message>
        <source>In ten minutes</source>
        <translation>En diez minutos</translation>
    </message>
    <message>
        <source>The attic</source>
        <translation>El desván</translation>
    </message>
    <message>
        <source>On the last door is the puzzle that she never finished, and a pencil on a string. Single digits will not be enough: write notes (press N), and look for patterns among them.</source>
        <translation>En la última puerta está el sudoku que ella nunca terminó, con un lápiz atado a un cordel. No bastará con ir cifra a cifra: escribe notas (pulsa N) y busca patrones en ellas.</translation>
    </message>
    <message>
        <source>Finish her last puzzle.</source>
        <translation>Termina su último sudoku.</translation>
    </message>
    <message>
        <source>In half an hour</source>
        <translation>En media hora</translation>
    </message>
    <message>
        <source>Main Gate</source>
        <translation>Entrada principal</translation>
    </message>
    <message>
        <source>Bike Shed</source>
        <translation>Patio de bicis</translation>
    </message>
    <message>
        <source>Back Lot</source>
        <translation>Patio trasero</translation>
    </message>
    <message>
        <source>Campus Mail</source>
        <translation>Correo interno</translation>
    </message>
    <message>
        <source>Laundry</source>
        <translation>Lavandería</translation>
    </message>
    <message>
        <source>Tuition Due</source>
        <translation>Pago de matrícula</translation>
    </message>
    <message>
        <source>South Shuttle</source>
        <translation>Autobús Sur</translation>
    </message>
    <message>
        <source>Shuttles</source>
        <translation>Autobuses</translation>
    </message>
    <message>
        <source>Pottery Studio</source>
        <translation>Taller de cerámica</translation>
    </message>
    <message>
        <source>Arts</source>
        <translation>Artes</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>Imprevistos</translation>
    </message>
    <message>
        <source>Music Rooms</source>
        <translation>Salas de música</translation>
    </message>
    <message>
        <source>Little Theatre</source>
        <translation>Teatro de bolsillo</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Noodle Bar</source>
        <translation>Bar de fideos</translation>
    </message>
    <message>
        <source>Dining</source>
        <translation>Comidas</translation>
    </message>
    <message>
        <source>Boiler House</source>
        <translation>Sala de calderas</translation>
    </message>
    <message>
        <source>Utilities</source>
        <translation>Servicios</translation>
    </message>
    <message>
        <source>Coffee Cart</source>
        <translation>Puesto de café</translation>
    </message>
    <message>
        <source>Dining Hall</source>
        <translation>Comedor</translation>
    </message>
    <message>
        <source>West Shuttle</source>
        <translation>Autobús Oeste</translation>
    </message>
    <message>
        <source>Tennis Courts</source>
        <translation>Canchas de tenis</translation>
    </message>
    <message>
        <source>Sports</source>
        <translation>Deportes</translation>
    </message>
    <message>
        <source>Boat House</source>
        <translation>Club de remo</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Estadio</translation>
    </message>
    <message>
        <source>The Lawn</source>
        <translation>El Césped</translation>
    </message>
    <message>
        <source>Map Room</source>
        <translation>Sala de mapas</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Poetry House</source>
        <translation>Casa de la poesía</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>North Shuttle</source>
        <translation>Autobús Norte</translation>
    </message>
    <message>
        <source>Wind Tunnel</source>
        <translation>Túnel de viento</translation>
    </message>
    <message>
        <source>Engineering</source>
        <translation>Ingeniería</translation>
    </message>
    <message>
        <source>Robot Lab</source>
        <translation>Aula de robótica</translation>
    </message>
    <message>
        <source>Server Room</source>
        <translation>Sala de servidores</translation>
    </message>
    <message>
        <source>Machine Shop</source>
        <translation>Taller mecánico</translation>
    </message>
    <message>
        <source>Go Home</source>
        <translation>Vete a Casa</translation>
    </message>
    <message>
        <source>Fossil Hall</source>
        <translation>Sala de fósiles</translation>
    </message>
    <message>
        <source>Sciences</source>
        <translation>Ciencias</translation>
    </message>
    <message>
        <source>Herb Garden</source>
        <translation>Jardín de hierbas</translation>
    </message>
    <message>
        <source>Star Dome</source>
        <translation>Planetario</translation>
    </message>
    <message>
        <source>East Shuttle</source>
        <translation>Autobús Este</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Torre del reloj</translation>
    </message>
    <message>
        <source>Old Quad</source>
        <translation>Claustro</translation>
    </message>
    <message>
        <source>Late Fees</source>
        <translation>Multa</translation>
    </message>
    <message>
        <source>Great Hall</source>
        <translation>Aula magna</translation>
    </message>
    <message>
        <source>Parlor Campus</source>
        <translation>Campus Parlor</translation>
    </message>
    <message>
        <source>Visitors are waiting for you</source>
        <translation>Tienes visita</translation>
    </message>
    <message>
        <source>You have caught a cold</source>
        <translation>Te has resfriado</translation>
    </message>
    <message>
        <source>You skipped breakfast</source>
        <translation>No has desayunado</translation>
    </message>
    <message>
        <source>Your essay is due tomorrow</source>
        <translation>Mañana entregas tu ensayo</translation>
    </message>
    <message>
        <source>You are to receive a prize</source>
        <translation>Vas a recibir un premio</translation>
    </message>
    <message>
        <source>The field trip is leaving</source>
        <translation>Ya sale la excursión</translation>
    </message>
    <message>
        <source>It starts to rain</source>
        <translation>Empieza a llover</translation>
    </message>
    <message>
        <source>The caretaker needs a hand</source>
        <translation>El conserje necesita ayuda</translation>
    </message>
    <message>
        <source>You dropped your keys</source>
        <translation>Se te han caído las llaves</translation>
    </message>
    <message>
        <source>A quiet day</source>
        <translation>Un día tranquilo</translation>
    </message>
    <message>
        <source>A parcel is waiting</source>
        <translation>Te espera un paquete</translation>
    </message>
    <message>
        <source>Your family misses you</source>
        <translation>Tu familia te echa de menos</translation>
    </message>
    <message>
        <source>Only leaflets</source>
        <translation>Solo folletos</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Columna %1: %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>items of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The %1 deck has more than %2 kinds of card.</source>
        <translation>El mazo %1 tiene más de %2 tipos de carta.</translation>
    </message>
    <message>
        <source>The %1 deck has no cards, but a square draws from it.</source>
        <translation>El mazo %1 no tiene cartas, pero una casilla roba de él.</translation>
    </message>
    <message>
        <source>A board has four equal sides and from %1 to %2 squares, but this has %3.</source>
        <translation>Un tablero tiene cuatro lados iguales y de %1 a %2 casillas, pero este tiene %3.</translation>
    </message>
    <message>
        <source>A board has one Home square, but this has %1.</source>
        <translation>Un tablero tiene una sola casilla Casa, pero este tiene %1.</translation>
    </message>
    <message>
        <source>Square %1 needs a name, on one line.</source>
        <translation>La casilla %1 necesita un nombre, de una sola línea.</translation>
    </message>
    <message>
        <source>there is no square %1; they run from 0 to %2</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>no existe la casilla %1; van de 0 a %2</translation>
    </message>
    <message>
        <source>a move is from 1 to %1 steps, forward or back</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>un movimiento es de 1 a %1 pasos, hacia delante o hacia atrás</translation>
    </message>
    <message>
        <source>the board has no shuttle</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>el tablero no tiene ningún autobús</translation>
    </message>
    <message>
        <source>the board has no utility</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>el tablero no tiene ningún servicio</translation>
    </message>
    <message>
        <source>%1 card %2: %3.</source>
        <comment>a deck&apos;s name, a card&apos;s number, and what is wrong with it</comment>
        <translation>%1, carta %2: %3.</translation>
    </message>
    <message>
        <source>Contingency</source>
        <comment>a deck&apos;s name</comment>
        <translation>Imprevistos</translation>
    </message>
    <message>
        <source>Campus Mail</source>
        <comment>a deck&apos;s name</comment>
        <translation>Correo interno</translation>
    </message>
    <message>
        <source>The key %1 means nothing here.</source>
        <translation>La clave %1 no significa nada aquí.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, item %2 (from 0): %3</source>
        <translation>En &quot;%1&quot;, elemento %2 (desde 0): %3</translation>
    </message>
    <message>
        <source>The dice must be from 2d%1 to 2d%2, not %3.</source>
        <translation>Los dados deben ser de 2d%1 a 2d%2, no %3.</translation>
    </message>
    <message>
        <source>%1 is not a card. They are stay, jail, goto N, back N, forward N, next railway and next utility.</source>
        <translation>%1 no es una carta. Las cartas son stay, jail, goto N, back N, forward N, next railway y next utility.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must give the number of copies for each card.</source>
        <translation>&quot;%1&quot; debe dar el número de copias de cada carta.</translation>
    </message>
    <message>
        <source>Square %1 is in &quot;%2&quot; but is already something else.</source>
        <translation>La casilla %1 está en &quot;%2&quot;, pero ya es otra cosa.</translation>
    </message>
    <message>
        <source>Rolled %1 and %2, to %3.</source>
        <translation>Salen %1 y %2: a %3.</translation>
    </message>
    <message>
        <source>Rolled %1 and %2: no double, so the token stays at Home.</source>
        <translation>Salen %1 y %2: sin dobles, la ficha se queda en Casa.</translation>
    </message>
    <message>
        <source>Rolled %1 and %2, to %3: sent Home.</source>
        <translation>Salen %1 y %2: a %3, y de ahí a Casa.</translation>
    </message>
    <message>
        <source>Rolled %1 and %2, the third double running: sent Home.</source>
        <translation>Salen %1 y %2, dobles por tercera vez seguida: a Casa.</translation>
    </message>
    <message>
        <source>“%1”: stay.</source>
        <translation>«%1»: se queda.</translation>
    </message>
    <message>
        <source>“%1”: sent Home.</source>
        <translation>«%1»: a Casa.</translation>
    </message>
    <message>
        <source>“%1”: go to %2.</source>
        <translation>«%1»: va a %2.</translation>
    </message>
    <message>
        <source>The saved landings do not fit the board.</source>
        <translation>Las llegadas guardadas no corresponden al tablero.</translation>
    </message>
    <message>
        <source>%1 is checkmate.</source>
        <translation>%1 es jaque mate.</translation>
    </message>
    <message>
        <source>%1 mates in %2: %3</source>
        <translation>%1 da mate en %2: %3</translation>
    </message>
    <message>
        <source>%1 is the only legal move.</source>
        <translation>%1 es la única jugada legal.</translation>
    </message>
    <message>
        <source>%1 holds out longest: mate in %2 cannot be stopped.</source>
        <translation>%1 es lo que más resiste: el mate en %2 es imparable.</translation>
    </message>
    <message>
        <source>%1 stops the threat of mate by %2.</source>
        <translation>%1 para la amenaza de mate con %2.</translation>
    </message>
    <message>
        <source>%1 wins material: %2</source>
        <translation>%1 gana material: %2</translation>
    </message>
    <message>
        <source>%1 makes a new knight.</source>
        <translation>%1 corona un caballo.</translation>
    </message>
    <message>
        <source>%1 makes a new bishop.</source>
        <translation>%1 corona un alfil.</translation>
    </message>
    <message>
        <source>%1 makes a new rook.</source>
        <translation>%1 corona una torre.</translation>
    </message>
    <message>
        <source>%1 makes a new queen.</source>
        <translation>%1 corona una dama.</translation>
    </message>
    <message>
        <source>%1 is the safest way out of check.</source>
        <translation>%1 es la forma más segura de salir del jaque.</translation>
    </message>
    <message>
        <source>%1 keeps the position a draw with best play.</source>
        <translation>%1 mantiene las tablas con el mejor juego.</translation>
    </message>
    <message>
        <source>%1 tucks the king away and brings a rook into play.</source>
        <translation>%1 pone el rey a cubierto y mete una torre en juego.</translation>
    </message>
    <message>
        <source>%1 gives check and keeps the initiative: %2</source>
        <translation>%1 da jaque y conserva la iniciativa: %2</translation>
    </message>
    <message>
        <source>%1 advances a passed pawn, which no enemy pawn can stop.</source>
        <translation>%1 avanza un peón pasado, que ningún peón rival puede frenar.</translation>
    </message>
    <message>
        <source>%1 claims a share of the centre.</source>
        <translation>%1 disputa el centro.</translation>
    </message>
    <message>
        <source>%1 develops the knight.</source>
        <translation>%1 desarrolla el caballo.</translation>
    </message>
    <message>
        <source>%1 develops the bishop.</source>
        <translation>%1 desarrolla el alfil.</translation>
    </message>
    <message>
        <source>%1 puts the rook on a file that none of its pawns blocks.</source>
        <translation>%1 lleva la torre a una columna sin peones propios.</translation>
    </message>
    <message>
        <source>%1 brings the king towards the centre, where an end game needs it.</source>
        <translation>%1 acerca el rey al centro, donde hace falta en el final.</translation>
    </message>
    <message>
        <source>%1 prepares the best line found: %2</source>
        <translation>%1 prepara la mejor línea encontrada: %2</translation>
    </message>
    <message>
        <source>%1 gives %2 for %3: %4</source>
        <translation>%1 entrega %2 por %3: %4</translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the knight more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the knight more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 activa el caballo: alcanza %2 casilla en vez de %3.</numerusform>
            <numerusform>%1 activa el caballo: alcanza %2 casillas en vez de %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the bishop more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the bishop more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 activa el alfil: alcanza %2 casilla en vez de %3.</numerusform>
            <numerusform>%1 activa el alfil: alcanza %2 casillas en vez de %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the rook more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the rook more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 activa la torre: alcanza %2 casilla en vez de %3.</numerusform>
            <numerusform>%1 activa la torre: alcanza %2 casillas en vez de %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the queen more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the queen more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 activa la dama: alcanza %2 casilla en vez de %3.</numerusform>
            <numerusform>%1 activa la dama: alcanza %2 casillas en vez de %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains space: %2 squares held instead of %3.</source>
        <extracomment>Singular: &quot;%1 gains space: %2 square held instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 gana espacio: domina %2 casilla en vez de %3.</numerusform>
            <numerusform>%1 gana espacio: domina %2 casillas en vez de %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>mates allowed</source>
        <translation>mates permitidos</translation>
    </message>
    <message>
        <source>mates missed</source>
        <translation>mates no vistos</translation>
    </message>
    <message>
        <source>pieces left to be taken</source>
        <translation>piezas colgadas</translation>
    </message>
    <message>
        <source>forks allowed</source>
        <translation>ataques dobles permitidos</translation>
    </message>
    <message>
        <source>pins and skewers allowed</source>
        <translation>clavadas y enfiladas permitidas</translation>
    </message>
    <message>
        <source>discovered attacks allowed</source>
        <translation>descubiertas permitidas</translation>
    </message>
    <message>
        <source>longer combinations allowed</source>
        <translation>combinaciones más largas permitidas</translation>
    </message>
    <message>
        <source>wins of material missed</source>
        <translation>ganancias de material no vistas</translation>
    </message>
    <message>
        <source>weaker plans</source>
        <translation>planes más flojos</translation>
    </message>
    <message>
        <source>It draws the game at once.</source>
        <translation>Deja la partida en tablas en el acto.</translation>
    </message>
    <message>
        <source>Now %1 is checkmate.</source>
        <translation>Ahora %1 es jaque mate.</translation>
    </message>
    <message>
        <source>It allows mate in %1: %2.</source>
        <translation>Permite mate en %1: %2.</translation>
    </message>
    <message>
        <source>It misses mate in %1, and play goes on with %2.</source>
        <translation>Deja escapar un mate en %1, y el juego sigue con %2.</translation>
    </message>
    <message>
        <source>It leaves a far worse position as well as losing %1, and the score goes from %2 to %3: %4.</source>
        <translation>Además de perder %1, deja una posición mucho peor, y la evaluación pasa de %2 a %3: %4.</translation>
    </message>
    <message>
        <source>It loses %1: %2.</source>
        <translation>Pierde %1: %2.</translation>
    </message>
    <message>
        <source>It misses a way to win %1, and play goes on with %2.</source>
        <translation>Deja escapar la ocasión de ganar %1, y el juego sigue con %2.</translation>
    </message>
    <message>
        <source>It leaves a worse position, and the score goes from %1 to %2: %3.</source>
        <translation>Deja una posición peor, y la evaluación pasa de %1 a %2: %3.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>pieces given for pieces taken</comment>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>In your game: %1</source>
        <translation>En tu partida: %1</translation>
    </message>
    <message>
        <source>No mistakes to learn from have been found.</source>
        <translation>No se han encontrado errores de los que aprender.</translation>
    </message>
    <message>
        <source>no named opening</source>
        <translation>apertura sin nombre</translation>
    </message>
    <message>
        <source>Mistakes to learn from: %1.</source>
        <translation>Errores de los que aprender: %1.</translation>
    </message>
    <message>
        <source>By opening: %1.</source>
        <translation>Por apertura: %1.</translation>
    </message>
    <message>
        <source>the opening</source>
        <comment>after: They come in</comment>
        <translation>la apertura</translation>
    </message>
    <message>
        <source>the middle game</source>
        <comment>after: They come in</comment>
        <translation>el medio juego</translation>
    </message>
    <message>
        <source>the end game</source>
        <comment>after: They come in</comment>
        <translation>el final</translation>
    </message>
    <message>
        <source>Most are %1.</source>
        <comment>mistakes, by kind</comment>
        <translation>La mayoría son %1.</translation>
    </message>
    <message>
        <source>They come in %1.</source>
        <comment>mistakes, by part of the game</comment>
        <translation>Ocurren en %1.</translation>
    </message>
    <message>
        <source>A puzzle needs the opponent&apos;s move, and an answer to each.</source>
        <translation>Un problema necesita la jugada del rival, y una respuesta a cada una.</translation>
    </message>
    <message>
        <source>The file holds no puzzle.</source>
        <translation>El archivo no contiene ningún problema.</translation>
    </message>
    <message>
        <source>Themes: %1.</source>
        <translation>Temas: %1.</translation>
    </message>
    <message>
        <source>%1 is an inaccuracy.</source>
        <translation>%1 es una imprecisión.</translation>
    </message>
    <message>
        <source>%1 is a mistake.</source>
        <translation>%1 es un error.</translation>
    </message>
    <message>
        <source>%1 is a blunder.</source>
        <translation>%1 es un error grave.</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mejor: %1</translation>
    </message>
    <message>
        <source>The review is not of this game.</source>
        <translation>La revisión no es de esta partida.</translation>
    </message>
    <message>
        <source>%1: blunders %2, mistakes %3, inaccuracies %4, accuracy %5%.</source>
        <translation>%1: errores graves %2, errores %3, imprecisiones %4, precisión %5%.</translation>
    </message>
    <message>
        <source>%1 forks %2 and %3.</source>
        <translation>%1 ataca a la vez %2 y %3.</translation>
    </message>
    <message>
        <source>%1 pins %2 to %3.</source>
        <translation>%1 clava %2 contra %3.</translation>
    </message>
    <message>
        <source>%1 skewers %2: when it steps aside, %3 is attacked.</source>
        <translation>%1 enfila %2: cuando se aparte, %3 quedará bajo ataque.</translation>
    </message>
    <message>
        <source>%1 uncovers an attack by %2 on %3.</source>
        <translation>%1 es una descubierta: %2 ataca ahora %3.</translation>
    </message>
    <message>
        <source>%1 wins %2, which nothing defends.</source>
        <translation>%1 gana %2: nada defiende esa pieza.</translation>
    </message>
    <message>
        <source>%1 wins %2 for at most %3.</source>
        <translation>%1 gana %2 a cambio de %3 como mucho.</translation>
    </message>
    <message>
        <source>%1 wins %2, which is not defended well enough.</source>
        <translation>%1 gana %2, que no tiene defensa suficiente.</translation>
    </message>
    <message>
        <source>%1 saves %2, which was under attack.</source>
        <translation>%1 salva %2, que estaba bajo ataque.</translation>
    </message>
    <message>
        <source>%1 saves %2 by defending it.</source>
        <translation>%1 salva %2 con una defensa más.</translation>
    </message>
    <message>
        <source>%1 saves %2 by stopping the attack on it.</source>
        <translation>%1 salva %2 al parar el ataque.</translation>
    </message>
    <message>
        <source>%1 threatens mate by %2.</source>
        <translation>%1 amenaza mate con %2.</translation>
    </message>
    <message>
        <source>%1 threatens to win %2.</source>
        <translation>%1 amenaza ganar %2.</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>subject</comment>
        <translation>el peón de %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>subject</comment>
        <translation>el caballo de %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>subject</comment>
        <translation>el alfil de %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>subject</comment>
        <translation>la torre de %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>subject</comment>
        <translation>la dama de %1</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>subject</comment>
        <translation>el rey</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>object</comment>
        <translation>el peón de %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>object</comment>
        <translation>el caballo de %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>object</comment>
        <translation>el alfil de %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>object</comment>
        <translation>la torre de %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>object</comment>
        <translation>la dama de %1</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>object</comment>
        <translation>el rey</translation>
    </message>
    <message>
        <source>Your puzzle rating is now %1.</source>
        <translation>Tu Elo de problemas es ahora %1.</translation>
    </message>
    <message>
        <source>A game with help or a move taken back is not rated.</source>
        <translation>Una partida con ayuda o con jugadas deshechas no puntúa.</translation>
    </message>
    <message>
        <source>Your rating is now %1.</source>
        <translation>Tu Elo es ahora %1.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 debe ser de %2 a %3, no %4.</translation>
    </message>
    <message>
        <source>%1 must be followed by a whole number.</source>
        <translation>%1 debe ir seguido de un número entero.</translation>
    </message>
    <message>
        <source>A command may be at most %1 long.</source>
        <translation>Una orden puede ocupar %1 como máximo.</translation>
    </message>
    <message>
        <source>%1 is not a UCI command.</source>
        <translation>%1 no es una orden UCI.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>No existe la opción %1.</translation>
    </message>
    <message>
        <source>Style must be Standard or Territory, not %1.</source>
        <translation>Style debe ser Standard o Territory, no %1.</translation>
    </message>
    <message>
        <source>The last position was refused, so there is nothing to search.</source>
        <translation>La última posición se rechazó, así que no hay nada que analizar.</translation>
    </message>
    <message>
        <source>Parlor, about %1</source>
        <translation>Parlor, aprox. %1</translation>
    </message>
    <message>
        <source>Territory, level %1</source>
        <translation>Territorio, nivel %1</translation>
    </message>
    <message>
        <source>Parlor, level %1</source>
        <translation>Parlor, nivel %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Casual game</source>
        <translation>Partida amistosa</translation>
    </message>
    <message>
        <source>A chess challenge needs a FEN.</source>
        <translation>Un reto de ajedrez necesita un FEN.</translation>
    </message>
    <message>
        <source>It is not your move.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>A player may not pass.</source>
        <translation>No se puede pasar el turno.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <comment>a player&apos;s name</comment>
        <translation>Rival</translation>
    </message>
    <message>
        <source>You</source>
        <comment>a player&apos;s name</comment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The draw is declined.</source>
        <translation>Tablas rechazadas.</translation>
    </message>
    <message>
        <source>%1 offers a draw. %2 may accept it, or decline by moving.</source>
        <translation>Las %1 ofrecen tablas. Las %2 pueden aceptarlas, o rechazarlas moviendo.</translation>
    </message>
    <message>
        <source>There are too many games: the limit is %1.</source>
        <translation>Hay demasiadas partidas: el límite es %1.</translation>
    </message>
    <message>
        <source>Too many games cannot be read: the limit is %1. %2</source>
        <translation>Hay demasiadas partidas ilegibles: el límite es %1. %2</translation>
    </message>
    <message>
        <source>A board has 8 ranks of 8 squares; this has %1.</source>
        <translation>Un tablero tiene 8 filas de 8 casillas; este tiene %1.</translation>
    </message>
    <message>
        <source>Only the first position was read; nothing from line %1 on.</source>
        <translation>Solo se leyó la primera posición; nada a partir de la línea %1.</translation>
    </message>
    <message>
        <source>The board and its FEN differ on %1. Remove the one that is wrong.</source>
        <translation>El tablero y su FEN difieren en %1. Quita el que esté mal.</translation>
    </message>
    <message>
        <source>%1 names no piece, so the pawn became a queen.</source>
        <translation>%1 no indica pieza, así que el peón coronó dama.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Jugada %1: %2</translation>
    </message>
    <message>
        <source>This game is too long: the limit is %1 moves.</source>
        <translation>Esta partida es demasiado larga: el límite es de %1 jugadas.</translation>
    </message>
    <message>
        <source>A number from 0 to %1 must follow $.</source>
        <translation>Tras $ debe ir un número de 0 a %1.</translation>
    </message>
    <message>
        <source>A variation opens here, but there is no move for it to replace.</source>
        <translation>Aquí se abre una variante, pero no hay jugada a la que sustituir.</translation>
    </message>
    <message>
        <source>Variations are nested more than %1 deep.</source>
        <translation>Hay variantes anidadas a más de %1 niveles.</translation>
    </message>
    <message>
        <source>This ) closes no variation.</source>
        <translation>Este ) no cierra ninguna variante.</translation>
    </message>
    <message>
        <source>Too many lines, tags or comments come before a move: the limit is %1. Nothing more was read.</source>
        <translation>Hay demasiadas líneas, etiquetas o comentarios antes de una jugada: el límite es %1. No se leyó nada más.</translation>
    </message>
    <message>
        <source>The tag %1 is too long: the limit is %2.</source>
        <translation>La etiqueta %1 es demasiado larga: el límite es %2.</translation>
    </message>
    <message>
        <source>The tag %1 is not closed.</source>
        <translation>La etiqueta %1 no está cerrada.</translation>
    </message>
    <message>
        <source>This line is not part of a game, and was passed over.</source>
        <translation>Esta línea no forma parte de una partida y se omitió.</translation>
    </message>
    <message>
        <source>%1 is not played by the rules of chess.</source>
        <translation>%1 no se juega con las reglas del ajedrez.</translation>
    </message>
    <message>
        <source>The FEN tag is wrong. %1</source>
        <translation>La etiqueta FEN está mal. %1</translation>
    </message>
    <message>
        <source>This variation is never closed, so the main line ends before it.</source>
        <translation>Esta variante no se cierra, así que la línea principal termina antes de ella.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Este comentario no se cierra.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>A este signo de apertura le falta el de cierre.</translation>
    </message>
    <message>
        <source>%1 The variation&apos;s text is kept as a comment.</source>
        <translation>%1 El texto de la variante se conserva como comentario.</translation>
    </message>
    <message>
        <source>%1 It was passed over.</source>
        <translation>%1 Se omitió.</translation>
    </message>
    <message>
        <source>There is no chess game here: PGN has tags such as [White &quot;Name&quot;], or moves such as 1. e4 e5.</source>
        <translation>Aquí no hay una partida de ajedrez: un PGN tiene etiquetas como [White &quot;Nombre&quot;] o jugadas como 1. e4 e5.</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Dos torres</translation>
    </message>
    <message>
        <source>Let the rooks take turns: one guards a rank while the other checks on the next.</source>
        <translation>Que las torres se turnen: una vigila una fila mientras la otra da jaque en la siguiente.</translation>
    </message>
    <message>
        <source>King and queen</source>
        <translation>Rey y dama</translation>
    </message>
    <message>
        <source>Keep the queen a knight&apos;s move from the king to drive it to the edge, then bring your own king. Leave it a square to move to.</source>
        <translation>Mantén la dama a salto de caballo del rey para llevarlo a la banda, y luego acerca tu rey. Déjale una casilla a la que mover.</translation>
    </message>
    <message>
        <source>King and rook</source>
        <translation>Rey y torre</translation>
    </message>
    <message>
        <source>Fence the king in with the rook, and check only when the kings face each other.</source>
        <translation>Encierra al rey con la torre, y da jaque solo cuando los reyes estén frente a frente.</translation>
    </message>
    <message>
        <source>King and pawn</source>
        <translation>Rey y peón</translation>
    </message>
    <message>
        <source>Lead with the king, and keep the pawn&apos;s moves in hand to win the opposition.</source>
        <translation>Lleva el rey por delante, y reserva los tiempos del peón para ganar la oposición.</translation>
    </message>
    <message>
        <source>Stop the pawn</source>
        <translation>Frena el peón</translation>
    </message>
    <message>
        <source>Stay in front of the pawn. When you must give way, step straight back.</source>
        <translation>Quédate delante del peón. Cuando tengas que ceder, retrocede en línea recta.</translation>
    </message>
    <message>
        <source>Pawn breakthrough</source>
        <translation>Ruptura de peones</translation>
    </message>
    <message>
        <source>Two pawns can be given up to let the third run.</source>
        <translation>Puedes entregar dos peones para que corra el tercero.</translation>
    </message>
    <message>
        <source>Réti&apos;s chase</source>
        <translation>La maniobra de Réti</translation>
    </message>
    <message>
        <source>A king on a diagonal heads for two places at once.</source>
        <translation>Un rey que va en diagonal se dirige a dos sitios a la vez.</translation>
    </message>
    <message>
        <source>Queen against pawn</source>
        <translation>Dama contra peón</translation>
    </message>
    <message>
        <source>Check and pin until the king must block its own pawn. Each time, step closer with yours.</source>
        <translation>Da jaques y clava hasta que el rey tenga que tapar su propio peón. Cada vez, acerca el tuyo un paso.</translation>
    </message>
    <message>
        <source>Lucena&apos;s bridge</source>
        <translation>El puente de Lucena</translation>
    </message>
    <message>
        <source>Drive the king away, then put the rook on the fourth rank to shield your king from checks.</source>
        <translation>Aleja al rey y luego pon la torre en la cuarta fila para cubrir a tu rey de los jaques.</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>La defensa de Philidor</translation>
    </message>
    <message>
        <source>Keep the rook on your third rank. Once the pawn steps there, check from far behind.</source>
        <translation>Mantén la torre en tu tercera fila. Cuando el peón la pise, da jaques por detrás, desde lejos.</translation>
    </message>
    <message>
        <source>Two bishops</source>
        <translation>Dos alfiles</translation>
    </message>
    <message>
        <source>Side by side the bishops make a wall. Push the king to an edge, then along it to a corner.</source>
        <translation>Uno junto al otro, los alfiles forman un muro. Empuja al rey a una banda, y por ella hasta un rincón.</translation>
    </message>
    <message>
        <source>Bishop and knight</source>
        <translation>Alfil y caballo</translation>
    </message>
    <message>
        <source>Mate comes only in a corner of the bishop&apos;s colour. The knight walks a W along the edge.</source>
        <translation>El mate solo llega en un rincón del color del alfil. El caballo traza una W a lo largo de la banda.</translation>
    </message>
    <message>
        <source>Checkmate within %1 moves.</source>
        <translation>Da mate en %1 jugadas o menos.</translation>
    </message>
    <message>
        <source>Queen a pawn safely within %1 moves.</source>
        <translation>Corona un peón a salvo en %1 jugadas o menos.</translation>
    </message>
    <message>
        <source>Draw, or hold out for %1 moves.</source>
        <translation>Haz tablas o resiste %1 jugadas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a move that the game does not have.</source>
        <translation>&quot;%1&quot; nombra una jugada que la partida no tiene.</translation>
    </message>
    <message>
        <source>A tag&apos;s name is one word of English letters and digits, such as Event.</source>
        <translation>El nombre de una etiqueta es una sola palabra de letras inglesas y cifras, como Event.</translation>
    </message>
    <message>
        <source>That tag is too long: the limit is %1 bytes.</source>
        <translation>Esa etiqueta es demasiado larga: el límite es de %1 bytes.</translation>
    </message>
    <message>
        <source>The %1 tag follows from the game itself.</source>
        <translation>La etiqueta %1 se deduce de la propia partida.</translation>
    </message>
    <message>
        <source>A result is 1-0, 0-1, 1/2-1/2 or *.</source>
        <translation>Un resultado es 1-0, 0-1, 1/2-1/2 o *.</translation>
    </message>
    <message>
        <source>The last move played is not on the main line.</source>
        <translation>La última jugada hecha no está en la línea principal.</translation>
    </message>
    <message>
        <source>The puzzle is not of this game.</source>
        <translation>El problema no es de esta partida.</translation>
    </message>
    <message>
        <source>The same position stood three times.</source>
        <translation>La misma posición se dio tres veces.</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>Ganan las blancas</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Ganan las negras</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>Objetivo logrado</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <translation>Objetivo no logrado</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Jaque mate.</translation>
    </message>
    <message>
        <source>Stalemate: no legal move, and no check.</source>
        <translation>Rey ahogado: no hay jugada legal ni jaque.</translation>
    </message>
    <message>
        <source>Neither side has the pieces to mate.</source>
        <translation>Ningún bando tiene material para dar mate.</translation>
    </message>
    <message>
        <source>The same position stood five times.</source>
        <translation>La misma posición se dio cinco veces.</translation>
    </message>
    <message>
        <source>75 moves without a capture or a pawn move.</source>
        <translation>75 jugadas sin capturas ni movimientos de peón.</translation>
    </message>
    <message>
        <source>The pawns are locked, and neither king can get through.</source>
        <translation>Los peones están bloqueados y ningún rey puede pasar.</translation>
    </message>
    <message>
        <source>%1 resigned, but %2 has not the pieces to mate.</source>
        <translation>Las %1 abandonaron, pero las %2 no tienen material para dar mate.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>Las %1 abandonaron.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Los jugadores acordaron tablas.</translation>
    </message>
    <message>
        <source>50 moves without a capture or a pawn move.</source>
        <translation>50 jugadas sin capturas ni movimientos de peón.</translation>
    </message>
    <message>
        <source>%1 ran out of time, but %2 has not the pieces to mate.</source>
        <translation>Las %1 agotaron su tiempo, pero las %2 no tienen material para dar mate.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>Las %1 agotaron su tiempo.</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a game&apos;s result</comment>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>a chess puzzle</comment>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Not the move</source>
        <comment>a chess puzzle</comment>
        <translation>No es esa jugada</translation>
    </message>
    <message>
        <source>It chose %1, which is not a legal move.</source>
        <translation>Eligió %1, que no es una jugada legal.</translation>
    </message>
    <message>
        <source>This is not a file of puzzles: it needs the columns FEN and Moves, as Lichess&apos;s has.</source>
        <translation>Este no es un archivo de problemas: necesita las columnas FEN y Moves, como el de Lichess.</translation>
    </message>
    <message>
        <source>A puzzle needs the opponent&apos;s move and an answer to it, and no passes.</source>
        <translation>Un problema necesita la jugada del rival y una respuesta, sin pasar el turno.</translation>
    </message>
    <message>
        <source>A row of puzzles may be at most %1 long.</source>
        <translation>Una fila de problemas puede ocupar %1 como máximo.</translation>
    </message>
    <message>
        <source>Fork</source>
        <comment>a chess theme</comment>
        <translation>Ataque doble</translation>
    </message>
    <message>
        <source>Pin</source>
        <comment>a chess theme</comment>
        <translation>Clavada</translation>
    </message>
    <message>
        <source>Skewer</source>
        <comment>a chess theme</comment>
        <translation>Enfilada</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <comment>a chess theme</comment>
        <translation>Pieza colgada</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <comment>a chess theme</comment>
        <translation>Ataque a la descubierta</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <comment>a chess theme</comment>
        <translation>Jaque a la descubierta</translation>
    </message>
    <message>
        <source>Double check</source>
        <comment>a chess theme</comment>
        <translation>Jaque doble</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <comment>a chess theme</comment>
        <translation>Sacrificio</translation>
    </message>
    <message>
        <source>Deflection</source>
        <comment>a chess theme</comment>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Attraction</source>
        <comment>a chess theme</comment>
        <translation>Atracción</translation>
    </message>
    <message>
        <source>Clearance</source>
        <comment>a chess theme</comment>
        <translation>Despeje</translation>
    </message>
    <message>
        <source>Interference</source>
        <comment>a chess theme</comment>
        <translation>Interferencia</translation>
    </message>
    <message>
        <source>In-between move</source>
        <comment>a chess theme</comment>
        <translation>Jugada intermedia</translation>
    </message>
    <message>
        <source>Taking the guard</source>
        <comment>a chess theme</comment>
        <translation>Captura del defensor</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <comment>a chess theme</comment>
        <translation>Pieza atrapada</translation>
    </message>
    <message>
        <source>X-ray</source>
        <comment>a chess theme</comment>
        <translation>Rayos X</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <comment>a chess theme</comment>
        <translation>Jugada tranquila</translation>
    </message>
    <message>
        <source>Defensive move</source>
        <comment>a chess theme</comment>
        <translation>Jugada defensiva</translation>
    </message>
    <message>
        <source>Advanced pawn</source>
        <comment>a chess theme</comment>
        <translation>Peón avanzado</translation>
    </message>
    <message>
        <source>Promotion</source>
        <comment>a chess theme</comment>
        <translation>Coronación</translation>
    </message>
    <message>
        <source>Underpromotion</source>
        <comment>a chess theme</comment>
        <translation>Subpromoción</translation>
    </message>
    <message>
        <source>En passant</source>
        <comment>a chess theme</comment>
        <translation>Captura al paso</translation>
    </message>
    <message>
        <source>Castling</source>
        <comment>a chess theme</comment>
        <translation>Enroque</translation>
    </message>
    <message>
        <source>Exposed king</source>
        <comment>a chess theme</comment>
        <translation>Rey expuesto</translation>
    </message>
    <message>
        <source>Kingside attack</source>
        <comment>a chess theme</comment>
        <translation>Ataque en el flanco de rey</translation>
    </message>
    <message>
        <source>Queenside attack</source>
        <comment>a chess theme</comment>
        <translation>Ataque en el flanco de dama</translation>
    </message>
    <message>
        <source>Attack on f2 or f7</source>
        <comment>a chess theme</comment>
        <translation>Ataque a f2 o f7</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <comment>a chess theme</comment>
        <translation>Jaque mate</translation>
    </message>
    <message>
        <source>Mate in 1</source>
        <comment>a chess theme</comment>
        <translation>Mate en 1</translation>
    </message>
    <message>
        <source>Mate in 2</source>
        <comment>a chess theme</comment>
        <translation>Mate en 2</translation>
    </message>
    <message>
        <source>Mate in 3</source>
        <comment>a chess theme</comment>
        <translation>Mate en 3</translation>
    </message>
    <message>
        <source>Mate in 4</source>
        <comment>a chess theme</comment>
        <translation>Mate en 4</translation>
    </message>
    <message>
        <source>Mate in 5 or more</source>
        <comment>a chess theme</comment>
        <translation>Mate en 5 o más</translation>
    </message>
    <message>
        <source>Back-rank mate</source>
        <comment>a chess theme</comment>
        <translation>Mate del pasillo</translation>
    </message>
    <message>
        <source>Smothered mate</source>
        <comment>a chess theme</comment>
        <translation>Mate de la coz</translation>
    </message>
    <message>
        <source>Anastasia&apos;s mate</source>
        <comment>a chess theme</comment>
        <translation>Mate de Anastasia</translation>
    </message>
    <message>
        <source>Arabian mate</source>
        <comment>a chess theme</comment>
        <translation>Mate árabe</translation>
    </message>
    <message>
        <source>Hook mate</source>
        <comment>a chess theme</comment>
        <translation>Mate del gancho</translation>
    </message>
    <message>
        <source>Boden&apos;s mate</source>
        <comment>a chess theme</comment>
        <translation>Mate de Boden</translation>
    </message>
    <message>
        <source>Two-bishop mate</source>
        <comment>a chess theme</comment>
        <translation>Mate de dos alfiles</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>a chess theme</comment>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <comment>a chess theme</comment>
        <translation>Medio juego</translation>
    </message>
    <message>
        <source>Endgame</source>
        <comment>a chess theme</comment>
        <translation>Final</translation>
    </message>
    <message>
        <source>Pawn endgame</source>
        <comment>a chess theme</comment>
        <translation>Final de peones</translation>
    </message>
    <message>
        <source>Knight endgame</source>
        <comment>a chess theme</comment>
        <translation>Final de caballos</translation>
    </message>
    <message>
        <source>Bishop endgame</source>
        <comment>a chess theme</comment>
        <translation>Final de alfiles</translation>
    </message>
    <message>
        <source>Rook endgame</source>
        <comment>a chess theme</comment>
        <translation>Final de torres</translation>
    </message>
    <message>
        <source>Queen endgame</source>
        <comment>a chess theme</comment>
        <translation>Final de damas</translation>
    </message>
    <message>
        <source>Queen and rook endgame</source>
        <comment>a chess theme</comment>
        <translation>Final de dama y torre</translation>
    </message>
    <message>
        <source>Crushing</source>
        <comment>a chess theme</comment>
        <translation>Ventaja aplastante</translation>
    </message>
    <message>
        <source>Advantage</source>
        <comment>a chess theme</comment>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Equality</source>
        <comment>a chess theme</comment>
        <translation>Igualdad</translation>
    </message>
    <message>
        <source>One move</source>
        <comment>a chess theme</comment>
        <translation>Una jugada</translation>
    </message>
    <message>
        <source>Two moves</source>
        <comment>a chess theme</comment>
        <translation>Dos jugadas</translation>
    </message>
    <message>
        <source>Three moves</source>
        <comment>a chess theme</comment>
        <translation>Tres jugadas</translation>
    </message>
    <message>
        <source>Four moves or more</source>
        <comment>a chess theme</comment>
        <translation>Cuatro jugadas o más</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <comment>a chess theme</comment>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Dovetail mate</source>
        <comment>a chess theme</comment>
        <translation>Mate de Cozio</translation>
    </message>
    <message>
        <source>Kill box mate</source>
        <comment>a chess theme</comment>
        <translation>Mate de la caja</translation>
    </message>
    <message>
        <source>Vukovic mate</source>
        <comment>a chess theme</comment>
        <translation>Mate de Vukovic</translation>
    </message>
    <message>
        <source>Master</source>
        <comment>a chess theme</comment>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Master vs master</source>
        <comment>a chess theme</comment>
        <translation>Entre maestros</translation>
    </message>
    <message>
        <source>Super GM</source>
        <comment>a chess theme</comment>
        <translation>Súper GM</translation>
    </message>
    <message>
        <source>The FEN is empty.</source>
        <translation>El FEN está vacío.</translation>
    </message>
    <message>
        <source>A FEN has 8 ranks parted by slashes, but %1 has %2.</source>
        <translation>Un FEN tiene 8 filas separadas por barras, pero %1 tiene %2.</translation>
    </message>
    <message>
        <source>Rank %1 of the FEN, %2, has something that is neither a piece (KQRBNP) nor a number of empty squares.</source>
        <translation>La fila %1 del FEN, %2, tiene algo que no es ni una pieza (KQRBNP) ni un número de casillas vacías.</translation>
    </message>
    <message>
        <source>The FEN does not say who is to move, so White is.</source>
        <translation>El FEN no dice a quién le toca, así que juegan las blancas.</translation>
    </message>
    <message>
        <source>The side to move must be w or b, not %1.</source>
        <translation>El bando que juega debe ser w o b, no %1.</translation>
    </message>
    <message>
        <source>The castling rights must be letters of KQkq, files or a dash, not %1.</source>
        <translation>Los derechos de enroque deben ser letras de KQkq, columnas o un guion, no %1.</translation>
    </message>
    <message>
        <source>The castling right %1 was dropped: the king or the rook is not in place.</source>
        <translation>Se descartó el derecho de enroque %1: el rey o la torre no está en su sitio.</translation>
    </message>
    <message>
        <source>The FEN has no en passant field, so there is no such capture.</source>
        <translation>El FEN no tiene campo de captura al paso, así que no la hay.</translation>
    </message>
    <message>
        <source>The en passant field must be a square or a dash, not %1.</source>
        <translation>El campo de captura al paso debe ser una casilla o un guion, no %1.</translation>
    </message>
    <message>
        <source>The en passant square %1 was dropped: no pawn has just passed it.</source>
        <translation>Se descartó la casilla de captura al paso %1: ningún peón acaba de pasar por ella.</translation>
    </message>
    <message>
        <source>A move counter must be a whole number from 0 to %1, not %2.</source>
        <translation>Un contador de jugadas debe ser un número entero de 0 a %1, no %2.</translation>
    </message>
    <message>
        <source>This is too long for a FEN: the limit is %1.</source>
        <translation>Esto es demasiado largo para un FEN: el límite es %1.</translation>
    </message>
    <message numerus="yes">
        <source>Rank %1 of the FEN has %2 squares rather than 8.</source>
        <extracomment>Singular: &quot;Rank %1 of the FEN has %2 square rather than 8.&quot;</extracomment>
        <translation>
            <numerusform>La fila %1 del FEN tiene %2 casilla en vez de 8.</numerusform>
            <numerusform>La fila %1 del FEN tiene %2 casillas en vez de 8.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no king.</source>
        <translation>Las %1 no tienen rey.</translation>
    </message>
    <message>
        <source>%1 has %2 kings.</source>
        <translation>Las %1 tienen %2 reyes.</translation>
    </message>
    <message>
        <source>The kings stand next to each other.</source>
        <translation>Los reyes están uno junto al otro.</translation>
    </message>
    <message>
        <source>%1 is in check, but it is %2&apos;s move.</source>
        <translation>Las %1 están en jaque, pero juegan las %2.</translation>
    </message>
    <message>
        <source>A pawn cannot stand on %1.</source>
        <translation>Un peón no puede estar en %1.</translation>
    </message>
    <message>
        <source>No single move could have given all these checks to %1.</source>
        <translation>Ninguna jugada pudo dar por sí sola todos estos jaques a las %1.</translation>
    </message>
    <message>
        <source>%1 has %2 pawns; a side starts with 8.</source>
        <translation>Las %1 tienen %2 peones; cada bando empieza con 8.</translation>
    </message>
    <message>
        <source>%1 has more promoted pieces than missing pawns.</source>
        <translation>Las %1 tienen más piezas coronadas que peones les faltan.</translation>
    </message>
    <message>
        <source>%1 is not a move. Moves look like e4, Nf3, exd5 or O-O.</source>
        <translation>%1 no es una jugada. Se escriben así: e4, Nf3, exd5, O-O.</translation>
    </message>
    <message>
        <source>%1 is illegal: %2 has no piece that can move so.</source>
        <translation>%1 es ilegal: las %2 no tienen ninguna pieza que pueda mover así.</translation>
    </message>
    <message>
        <source>%1 is illegal: %2&apos;s king would be in check.</source>
        <translation>%1 es ilegal: el rey de las %2 quedaría en jaque.</translation>
    </message>
    <message>
        <source>%1 is illegal: %2 cannot castle on that side now.</source>
        <translation>%1 es ilegal: las %2 no pueden enrocar ahora por ese lado.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: add the file or rank that the piece comes from.</source>
        <translation>%1 es ambigua: añade la columna o la fila de la que sale la pieza.</translation>
    </message>
    <message>
        <source>%1 must say what the pawn becomes: add Q, R, B or N.</source>
        <translation>%1 debe decir en qué corona el peón: añade Q, R, B o N.</translation>
    </message>
    <message>
        <source>White pawn</source>
        <translation>Peón blanco</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>Peón negro</translation>
    </message>
    <message>
        <source>White knight</source>
        <translation>Caballo blanco</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>Caballo negro</translation>
    </message>
    <message>
        <source>White bishop</source>
        <translation>Alfil blanco</translation>
    </message>
    <message>
        <source>Black bishop</source>
        <translation>Alfil negro</translation>
    </message>
    <message>
        <source>White rook</source>
        <translation>Torre blanca</translation>
    </message>
    <message>
        <source>Black rook</source>
        <translation>Torre negra</translation>
    </message>
    <message>
        <source>White queen</source>
        <translation>Dama blanca</translation>
    </message>
    <message>
        <source>Black queen</source>
        <translation>Dama negra</translation>
    </message>
    <message>
        <source>White king</source>
        <translation>Rey blanco</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>Rey negro</translation>
    </message>
    <message>
        <source>White</source>
        <comment>a side in chess</comment>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>a side in chess</comment>
        <translation>Negras</translation>
    </message>
    <message numerus="yes">
        <source>%1 pawns</source>
        <extracomment>Singular: &quot;a pawn&quot;</extracomment>
        <translation>
            <numerusform>un peón</numerusform>
            <numerusform>%1 peones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 knights</source>
        <extracomment>Singular: &quot;a knight&quot;</extracomment>
        <translation>
            <numerusform>un caballo</numerusform>
            <numerusform>%1 caballos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bishops</source>
        <extracomment>Singular: &quot;a bishop&quot;</extracomment>
        <translation>
            <numerusform>un alfil</numerusform>
            <numerusform>%1 alfiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rooks</source>
        <extracomment>Singular: &quot;a rook&quot;</extracomment>
        <translation>
            <numerusform>una torre</numerusform>
            <numerusform>%1 torres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 queens</source>
        <extracomment>Singular: &quot;the queen&quot;</extracomment>
        <translation>
            <numerusform>la dama</numerusform>
            <numerusform>%1 damas</numerusform>
        </translation>
    </message>
    <message>
        <source>Exact odds are limited to a range of %1 totals.</source>
        <translation>Las probabilidades exactas se limitan a un intervalo de %1 totales.</translation>
    </message>
    <message>
        <source>The exact odds of so many dice would take too long. Try fewer dice or sides.</source>
        <translation>Las probabilidades exactas de tantos dados tardarían demasiado. Prueba con menos dados o menos caras.</translation>
    </message>
    <message>
        <source>The calculation was cancelled.</source>
        <translation>Se canceló el cálculo.</translation>
    </message>
    <message>
        <source>%1 is not a name and a whole number, such as str = 3.</source>
        <translation>%1 no es un nombre y un número entero, como str = 3.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 aparece dos veces.</translation>
    </message>
    <message>
        <source>There may be %1 named values at most.</source>
        <translation>Puede haber %1 valores con nombre como máximo.</translation>
    </message>
    <message>
        <source>A fair die comes out at least this uneven less than once in a million tests.</source>
        <translation>Un dado equilibrado sale así de desigual, o más, menos de una vez por millón de pruebas.</translation>
    </message>
    <message>
        <source>A fair die comes out at least this uneven about once in %1 tests.</source>
        <translation>Un dado equilibrado sale así de desigual, o más, en torno a una vez cada %1 pruebas.</translation>
    </message>
    <message>
        <source>A fair die comes out at least this uneven in %1 of 100 tests.</source>
        <translation>Un dado equilibrado sale así de desigual, o más, en %1 de cada 100 pruebas.</translation>
    </message>
    <message>
        <source>Too few rolls to tell: a die with %1 sides needs at least %2, so roll %3 more.</source>
        <translation>Faltan tiradas para saberlo: un dado de %1 caras necesita al menos %2, así que haz %3 más.</translation>
    </message>
    <message>
        <source>This die looks fair. %1 A slight bias would take more rolls to show.</source>
        <translation>Este dado parece equilibrado. %1 Un sesgo leve necesitaría más tiradas para notarse.</translation>
    </message>
    <message>
        <source>The count of face %1 is %2, where about %3 was due.</source>
        <translation>El recuento de la cara %1 es %2, cuando se esperaba alrededor de %3.</translation>
    </message>
    <message>
        <source>This die is doubtful. %1 %2 Roll it some more.</source>
        <translation>Este dado es dudoso. %1 %2 Tíralo más veces.</translation>
    </message>
    <message>
        <source>This die is very likely unfair. %1 %2</source>
        <translation>Es muy probable que este dado esté cargado. %1 %2</translation>
    </message>
    <message>
        <source>It is not clear which of these numbers are the rolls.</source>
        <translation>No está claro cuáles de estos números son las tiradas.</translation>
    </message>
    <message>
        <source>The total could pass %1.</source>
        <translation>El total podría pasar de %1.</translation>
    </message>
    <message>
        <source>This could divide by zero.</source>
        <translation>Esto podría dividir entre cero.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>These dice have more than %1 different totals, which is too many to count.</source>
        <translation>Estos dados tienen más de %1 totales distintos, demasiados para contarlos.</translation>
    </message>
    <message>
        <source>A number here is too large: the limit is 9 × 10^18.</source>
        <translation>Aquí hay un número demasiado grande: el límite es 9 × 10^18.</translation>
    </message>
    <message>
        <source>Type the dice to roll, such as 3d6+2.</source>
        <translation>Escribe los dados que quieres tirar, como 3d6+2.</translation>
    </message>
    <message>
        <source>Advantage and disadvantage need a single d20.</source>
        <translation>La ventaja y la desventaja necesitan un solo d20.</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>A este signo de cierre le falta el de apertura.</translation>
    </message>
    <message>
        <source>This can give a fraction. Say how to round it.</source>
        <translation>Esto puede dar una fracción. Indica cómo redondearla.</translation>
    </message>
    <message>
        <source>add them up</source>
        <translation>súmalos</translation>
    </message>
    <message>
        <source>Do that %1 times.</source>
        <translation>Hazlo %1 veces.</translation>
    </message>
    <message>
        <source>A roll can be made from 1 to %1 times at once. To multiply, write *.</source>
        <translation>Una tirada puede hacerse de 1 a %1 veces de golpe. Para multiplicar, escribe *.</translation>
    </message>
    <message>
        <source>Before a semicolon, name a roll: @a=1d20;</source>
        <translation>Antes de un punto y coma, pon nombre a una tirada: @a=1d20;</translation>
    </message>
    <message>
        <source>call that %1</source>
        <translation>llama %1 al resultado</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Nothing is named %1.</source>
        <translation>No hay nada llamado %1.</translation>
    </message>
    <message>
        <source>Brackets may be %1 deep at most.</source>
        <translation>Los paréntesis pueden anidarse hasta %1 niveles.</translation>
    </message>
    <message>
        <source>drop its sign</source>
        <translation>quítale el signo</translation>
    </message>
    <message>
        <source>Give two values or more to choose from. For the highest or lowest die, write kh or kl after the dice.</source>
        <translation>Da dos o más valores entre los que elegir. Para el dado más alto o el más bajo, escribe kh o kl tras los dados.</translation>
    </message>
    <message>
        <source>Roll20 would apply this to each die in the group. Write it after the dice themselves, or part the group with commas.</source>
        <translation>Roll20 aplicaría esto a cada dado del grupo. Escríbelo tras los propios dados, o separa el grupo con comas.</translation>
    </message>
    <message>
        <source>The number of sides cannot be rolled.</source>
        <translation>El número de caras no puede salir de una tirada.</translation>
    </message>
    <message>
        <source>The number of dice could be below zero.</source>
        <translation>El número de dados podría ser menor que cero.</translation>
    </message>
    <message>
        <source>That is too many dice: the limit is %1.</source>
        <translation>Son demasiados dados: el límite es %1.</translation>
    </message>
    <message>
        <source>One roll would take more than %1 throws.</source>
        <translation>Una tirada necesitaría más de %1 lanzamientos.</translation>
    </message>
    <message>
        <source>as many %1 as %2 gives</source>
        <translation>tantos %1 como indique %2</translation>
    </message>
    <message>
        <source>round down</source>
        <translation>redondea hacia abajo</translation>
    </message>
    <message>
        <source>round up</source>
        <translation>redondea hacia arriba</translation>
    </message>
    <message>
        <source>round to the nearest</source>
        <translation>redondea al más cercano</translation>
    </message>
    <message>
        <source>a sign such as + or -</source>
        <comment>subject: what was expected</comment>
        <translation>un signo como + o -</translation>
    </message>
    <message>
        <source>a sign or a semicolon</source>
        <comment>subject: what was expected</comment>
        <translation>un signo o un punto y coma</translation>
    </message>
    <message>
        <source>a number or dice</source>
        <comment>subject: what was expected</comment>
        <translation>un número o dados</translation>
    </message>
    <message>
        <source>a digit</source>
        <comment>subject: what was expected</comment>
        <translation>una cifra</translation>
    </message>
    <message>
        <source>a sign or a closing bracket</source>
        <comment>subject: what was expected</comment>
        <translation>un signo o un paréntesis de cierre</translation>
    </message>
    <message>
        <source>each of %1</source>
        <comment>dice: the members of a group, as object</comment>
        <translation>por separado %1</translation>
    </message>
    <message>
        <source>These dice can be rolled, but there are no exact odds for keeping some when the extra dice follow other rules than the first.</source>
        <translation>Estos dados se pueden tirar, pero no hay probabilidades exactas al conservar algunos si los dados extra siguen otras reglas que los primeros.</translation>
    </message>
    <message>
        <source>Faces must rise, and lie within %1 of zero.</source>
        <translation>Las caras deben ir en orden creciente y no distar de cero más de %1.</translation>
    </message>
    <message>
        <source>A die may list %1 faces at most.</source>
        <translation>Un dado puede enumerar %1 caras como máximo.</translation>
    </message>
    <message>
        <source>Counting successes must come last.</source>
        <translation>El recuento de éxitos debe ir al final.</translation>
    </message>
    <message>
        <source>Advantage and disadvantage are for a single die.</source>
        <translation>La ventaja y la desventaja son para un solo dado.</translation>
    </message>
    <message>
        <source>A reroll must come before exploding, keeping and dropping.</source>
        <translation>Repetir debe ir antes de explotar, conservar y descartar.</translation>
    </message>
    <message>
        <source>No face of this die would be rerolled.</source>
        <translation>No se repetiría ninguna cara de este dado.</translation>
    </message>
    <message>
        <source>Dice are rerolled either once or until they stand, not both.</source>
        <translation>Los dados se repiten una vez o hasta que valgan, no ambas cosas.</translation>
    </message>
    <message>
        <source>Every face would be rerolled, so the roll would never end.</source>
        <translation>Se repetirían todas las caras, así que la tirada no acabaría nunca.</translation>
    </message>
    <message>
        <source>This x could multiply by %1, or explode on it as in Foundry.</source>
        <translation>Esta x podría multiplicar por %1, o explotar con ese valor como en Foundry.</translation>
    </message>
    <message>
        <source>Exploding must come before keeping and dropping.</source>
        <translation>Explotar debe ir antes de conservar y descartar.</translation>
    </message>
    <message>
        <source>These dice explode already.</source>
        <translation>Estos dados ya explotan.</translation>
    </message>
    <message>
        <source>Dice with faces below zero cannot explode.</source>
        <translation>Los dados con caras negativas no pueden explotar.</translation>
    </message>
    <message>
        <source>No face of this die would explode.</source>
        <translation>No explotaría ninguna cara de este dado.</translation>
    </message>
    <message>
        <source>Every face would explode, so the roll would never end.</source>
        <translation>Explotarían todas las caras, así que la tirada no acabaría nunca.</translation>
    </message>
    <message>
        <source>To keep or drop dice that explode on a low face, write !! for !.</source>
        <translation>Para conservar o descartar dados que explotan con una cara baja, escribe !! en vez de !.</translation>
    </message>
    <message>
        <source>The least must not be above the most, and neither beyond %1.</source>
        <translation>El mínimo no debe superar el máximo, y ninguno puede pasar de %1.</translation>
    </message>
    <message>
        <source>Keep or drop at least one die.</source>
        <translation>Conserva o descarta al menos un dado.</translation>
    </message>
    <message>
        <source>Dropping %1 out of %2 would leave no dice.</source>
        <translation>Descartar %1 de %2 no dejaría ningún dado.</translation>
    </message>
    <message>
        <source>No face of this die meets that.</source>
        <translation>Ninguna cara de este dado cumple eso.</translation>
    </message>
    <message>
        <source>A die cannot count in two ways.</source>
        <translation>Un dado no puede contar de dos maneras.</translation>
    </message>
    <message>
        <source>This counts dice, and no face of one meets it. To compare the total, put it in brackets.</source>
        <translation>Esto cuenta dados, y ninguna cara lo cumple. Para comparar el total, ponlo entre paréntesis.</translation>
    </message>
    <message>
        <source>This counts dice, and every face of one meets it. To compare the total, put it in brackets.</source>
        <translation>Esto cuenta dados, y todas las caras lo cumplen. Para comparar el total, ponlo entre paréntesis.</translation>
    </message>
    <message>
        <source>Foundry counts dice with cs. To compare the total, put it in brackets.</source>
        <translation>Foundry cuenta dados con cs. Para comparar el total, ponlo entre paréntesis.</translation>
    </message>
    <message>
        <source>A die has from 1 to %1 sides.</source>
        <translation>Un dado tiene de 1 a %1 caras.</translation>
    </message>
    <message>
        <source>the number of a face</source>
        <comment>subject: what was expected</comment>
        <translation>el número de una cara</translation>
    </message>
    <message>
        <source>a comma or }</source>
        <comment>subject: what was expected</comment>
        <translation>una coma o }</translation>
    </message>
    <message>
        <source>the number of sides</source>
        <comment>subject: what was expected</comment>
        <translation>el número de caras</translation>
    </message>
    <message numerus="yes">
        <source>You cannot keep %1 dice out of %2.</source>
        <extracomment>Singular: &quot;You cannot keep %1 die out of %2.&quot;</extracomment>
        <translation>
            <numerusform>No puedes conservar %1 dado de %2.</numerusform>
            <numerusform>No puedes conservar %1 dados de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ability scores</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>An attack</source>
        <translation>Un ataque</translation>
    </message>
    <message>
        <source>A pool of successes</source>
        <translation>Una reserva de éxitos</translation>
    </message>
    <message>
        <source>Exploding dice</source>
        <translation>Dados explosivos</translation>
    </message>
    <message>
        <source>A battle</source>
        <translation>Una batalla</translation>
    </message>
    <message>
        <source>Advantage</source>
        <comment>dice: the better of two rolls</comment>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>A die may have %1 different outcomes at most.</source>
        <translation>Un dado puede tener %1 resultados distintos como máximo.</translation>
    </message>
    <message>
        <source>The program has no output. Add a line such as &quot;output 3d6&quot;.</source>
        <translation>El programa no tiene ninguna salida. Añade una línea como &quot;output 3d6&quot;.</translation>
    </message>
    <message>
        <source>Calls and formulas may be %1 deep at most.</source>
        <translation>Las llamadas y las fórmulas pueden anidarse hasta %1 niveles.</translation>
    </message>
    <message>
        <source>A condition must be a number, not a sequence.</source>
        <translation>Una condición debe ser un número, no una secuencia.</translation>
    </message>
    <message>
        <source>A loop goes over a sequence, such as {1..6}.</source>
        <translation>Un bucle recorre una secuencia, como {1..6}.</translation>
    </message>
    <message>
        <source>A program may have %1 outputs at most.</source>
        <translation>Un programa puede tener %1 salidas como máximo.</translation>
    </message>
    <message>
        <source>The position order is &quot;highest first&quot; or &quot;lowest first&quot;.</source>
        <translation>El orden de posiciones es &quot;highest first&quot; o &quot;lowest first&quot;.</translation>
    </message>
    <message>
        <source>%1 is not a setting. There are &quot;explode depth&quot;, &quot;maximum function depth&quot; and &quot;position order&quot;.</source>
        <translation>%1 no es un ajuste. Existen &quot;explode depth&quot;, &quot;maximum function depth&quot; y &quot;position order&quot;.</translation>
    </message>
    <message>
        <source>%1 must be a number from 1 up.</source>
        <translation>%1 debe ser un número de 1 en adelante.</translation>
    </message>
    <message>
        <source>There is no variable named %1.</source>
        <translation>No hay ninguna variable llamada %1.</translation>
    </message>
    <message>
        <source>There is no function [%1].</source>
        <translation>No existe la función [%1].</translation>
    </message>
    <message>
        <source>Calls deeper than the maximum function depth of %1 were left out.</source>
        <translation>Se omitieron las llamadas que superan la profundidad máxima de funciones, %1.</translation>
    </message>
    <message>
        <source>This comment needs a backslash at its end.</source>
        <translation>A este comentario le falta una barra invertida al final.</translation>
    </message>
    <message>
        <source>This text needs a quotation mark at its end.</source>
        <translation>A este texto le faltan las comillas al final.</translation>
    </message>
    <message>
        <source>The program ends where it needs %1.</source>
        <translation>El programa termina donde necesita %1.</translation>
    </message>
    <message>
        <source>%1 stands where %2 should be.</source>
        <translation>Hay %1 donde se esperaba %2.</translation>
    </message>
    <message>
        <source>Brackets and blocks may be %1 deep at most.</source>
        <translation>Los paréntesis y los bloques pueden anidarse hasta %1 niveles.</translation>
    </message>
    <message>
        <source>%1 cannot stand inside a function.</source>
        <translation>%1 no puede ir dentro de una función.</translation>
    </message>
    <message>
        <source>Only a function has a result. Write &quot;output&quot; here.</source>
        <translation>Solo una función tiene resultado. Escribe aquí &quot;output&quot;.</translation>
    </message>
    <message>
        <source>The notation of AnyDice&apos;s first version is not read.</source>
        <translation>No se lee la notación de la primera versión de AnyDice.</translation>
    </message>
    <message>
        <source>a name in capitals</source>
        <comment>subject: what was expected</comment>
        <translation>un nombre en mayúsculas</translation>
    </message>
    <message>
        <source>a statement such as &quot;result: 1&quot;</source>
        <comment>subject: what was expected</comment>
        <translation>una instrucción como &quot;result: 1&quot;</translation>
    </message>
    <message>
        <source>a statement such as &quot;output 3d6&quot;</source>
        <comment>subject: what was expected</comment>
        <translation>una instrucción como &quot;output 3d6&quot;</translation>
    </message>
    <message>
        <source>a word, a parameter or {</source>
        <comment>subject: what was expected</comment>
        <translation>una palabra, un parámetro o {</translation>
    </message>
    <message>
        <source>the type n, s or d</source>
        <comment>subject: what was expected</comment>
        <translation>el tipo n, s o d</translation>
    </message>
    <message>
        <source>a text in quotation marks</source>
        <comment>subject: what was expected</comment>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>a number, dice or a sequence</source>
        <comment>subject: what was expected</comment>
        <translation>un número, dados o una secuencia</translation>
    </message>
    <message>
        <source>A number is needed here, not dice. Pass the dice to a function whose parameter has the type n.</source>
        <translation>Aquí hace falta un número, no dados. Pasa los dados a una función cuyo parámetro sea de tipo n.</translation>
    </message>
    <message>
        <source>The program needs more than %1 of memory.</source>
        <translation>El programa necesita más de %1 de memoria.</translation>
    </message>
    <message>
        <source>A sequence or a die may have %1 entries at most.</source>
        <translation>Una secuencia o un dado puede tener %1 elementos como máximo.</translation>
    </message>
    <message>
        <source>A position before @ must be a number or a sequence, not dice.</source>
        <translation>Una posición antes de @ debe ser un número o una secuencia, no dados.</translation>
    </message>
    <message>
        <source>%1 is not a roll of a die.</source>
        <translation>%1 no es una tirada de un dado.</translation>
    </message>
    <message>
        <source>There are no rolls here. Type the numbers that the die showed.</source>
        <translation>Aquí no hay tiradas. Escribe los números que salieron en el dado.</translation>
    </message>
    <message>
        <source>This roll is not from 1 to %1.</source>
        <translation>Esta tirada no está entre 1 y %1.</translation>
    </message>
    <message>
        <source>%1 is not a roll of a die, nor a count.</source>
        <translation>%1 no es una tirada de un dado ni un recuento.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Faces and their counts</source>
        <translation>Caras y sus recuentos</translation>
    </message>
    <message>
        <source>Every number</source>
        <translation>Todos los números</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>No existe la columna %1.</translation>
    </message>
    <message>
        <source>Snake-Eyes</source>
        <translation>Ojos de serpiente</translation>
    </message>
    <message>
        <source>Box-Cars</source>
        <translation>Doble seis</translation>
    </message>
    <message>
        <source>An expression may have %1 characters at most.</source>
        <translation>Una expresión puede tener %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>This label is never closed.</source>
        <translation>Esta etiqueta no se cierra.</translation>
    </message>
    <message>
        <source>A name must follow the @, such as @str.</source>
        <translation>Tras la @ debe ir un nombre, como @str.</translation>
    </message>
    <message>
        <source>This number is too large: the limit is %1.</source>
        <translation>Este número es demasiado grande: el límite es %1.</translation>
    </message>
    <message>
        <source>The expression ends where it needs %1.</source>
        <translation>La expresión termina donde necesita %1.</translation>
    </message>
    <message>
        <source>A saved tally must list pairs of a total and its count.</source>
        <translation>Un recuento guardado debe enumerar pares de un total y sus veces.</translation>
    </message>
    <message>
        <source>The saved dice do not belong to %1.</source>
        <translation>Los dados guardados no corresponden a %1.</translation>
    </message>
    <message>
        <source>A step of the saved dice has no roll.</source>
        <translation>Un paso de los dados guardados no tiene tirada.</translation>
    </message>
    <message>
        <source>%1 is not a total and how often it came up.</source>
        <translation>%1 no es un total y las veces que salió.</translation>
    </message>
    <message>
        <source>%1 cannot total %2.</source>
        <translation>%1 no puede sumar %2.</translation>
    </message>
    <message>
        <source>The total %1 is listed twice.</source>
        <translation>El total %1 aparece dos veces.</translation>
    </message>
    <message>
        <source>A tally holds %1 different totals at most.</source>
        <translation>Un recuento admite %1 totales distintos como máximo.</translation>
    </message>
    <message>
        <source>These are not dice: there is no line such as &quot;Dice: 2d6&quot;.</source>
        <translation>Esto no son dados: no hay ninguna línea como &quot;Dice: 2d6&quot;.</translation>
    </message>
    <message>
        <source>At most %1 expressions can be compared.</source>
        <translation>Se pueden comparar %1 expresiones como máximo.</translation>
    </message>
    <message>
        <source>There are too many favourites: the limit is %1.</source>
        <translation>Hay demasiados favoritos: el límite es %1.</translation>
    </message>
    <message>
        <source>roll %1 again and add that to the same die</source>
        <translation>vuelve a tirar %1 y súmalo al mismo dado</translation>
    </message>
    <message>
        <source>add a die once for each of %1</source>
        <translation>añade un dado, una sola vez, por cada uno de %1</translation>
    </message>
    <message>
        <source>add a die that counts one less for each of %1</source>
        <translation>añade un dado que vale uno menos por cada uno de %1</translation>
    </message>
    <message>
        <source>add a die for each of %1</source>
        <translation>añade un dado por cada uno de %1</translation>
    </message>
    <message>
        <source>add a die that is not rerolled for each of %1</source>
        <translation>añade un dado que no se repite por cada uno de %1</translation>
    </message>
    <message>
        <source>reroll %1 once</source>
        <translation>repite una vez %1</translation>
    </message>
    <message>
        <source>reroll %1 until they are gone</source>
        <translation>repite %1 hasta que no quede ninguno</translation>
    </message>
    <message>
        <source>raise any below %1 to that</source>
        <translation>sube a %1 los que no lleguen</translation>
    </message>
    <message>
        <source>lower any above %1 to that</source>
        <translation>baja a %1 los que se pasen</translation>
    </message>
    <message>
        <source>count each of %1 as −1</source>
        <translation>cuenta %1 como −1 por dado</translation>
    </message>
    <message>
        <source>mark %1 as critical</source>
        <translation>marca %1 como críticos</translation>
    </message>
    <message>
        <source>mark %1 as fumbles</source>
        <translation>marca %1 como pifias</translation>
    </message>
    <message>
        <source>multiply by %1</source>
        <translation>multiplica por %1</translation>
    </message>
    <message>
        <source>divide by %1</source>
        <translation>divide entre %1</translation>
    </message>
    <message>
        <source>take %1 if that is lower</source>
        <translation>toma %1 si es menor</translation>
    </message>
    <message>
        <source>take %1 if that is higher</source>
        <translation>toma %1 si es mayor</translation>
    </message>
    <message>
        <source>give 1 if that is %1, else 0</source>
        <translation>anota 1 si el resultado es %1 (si no, 0)</translation>
    </message>
    <message>
        <source>give 1 unless that is %1, else 0</source>
        <translation>anota 1 si el resultado no es %1 (si lo es, 0)</translation>
    </message>
    <message>
        <source>give 1 if that is less than %1, else 0</source>
        <translation>anota 1 si el resultado es menor que %1 (si no, 0)</translation>
    </message>
    <message>
        <source>give 1 if that is at most %1, else 0</source>
        <translation>anota 1 si el resultado es como mucho %1 (si no, 0)</translation>
    </message>
    <message>
        <source>give 1 if that is more than %1, else 0</source>
        <translation>anota 1 si el resultado es mayor que %1 (si no, 0)</translation>
    </message>
    <message>
        <source>give 1 if that is at least %1, else 0</source>
        <translation>anota 1 si el resultado es al menos %1 (si no, 0)</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <comment>faces of a die</comment>
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <comment>faces of a die</comment>
        <translation>%1 o menos</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>faces of a die</comment>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>ones</source>
        <comment>dice with this face</comment>
        <translation>unos</translation>
    </message>
    <message>
        <source>twos</source>
        <comment>dice with this face</comment>
        <translation>doses</translation>
    </message>
    <message>
        <source>threes</source>
        <comment>dice with this face</comment>
        <translation>treses</translation>
    </message>
    <message>
        <source>fours</source>
        <comment>dice with this face</comment>
        <translation>cuatros</translation>
    </message>
    <message>
        <source>fives</source>
        <comment>dice with this face</comment>
        <translation>cincos</translation>
    </message>
    <message>
        <source>sixes</source>
        <comment>dice with this face</comment>
        <translation>seises</translation>
    </message>
    <message>
        <source>sevens</source>
        <comment>dice with this face</comment>
        <translation>sietes</translation>
    </message>
    <message>
        <source>eights</source>
        <comment>dice with this face</comment>
        <translation>ochos</translation>
    </message>
    <message>
        <source>nines</source>
        <comment>dice with this face</comment>
        <translation>nueves</translation>
    </message>
    <message>
        <source>tens</source>
        <comment>dice with this face</comment>
        <translation>dieces</translation>
    </message>
    <message>
        <source>elevens</source>
        <comment>dice with this face</comment>
        <translation>onces</translation>
    </message>
    <message>
        <source>twelves</source>
        <comment>dice with this face</comment>
        <translation>doces</translation>
    </message>
    <message>
        <source>none of the dice</source>
        <comment>dice, as object</comment>
        <translation>cero dados</translation>
    </message>
    <message>
        <source>none of the dice</source>
        <comment>dice, after: each of</comment>
        <translation>cero dados</translation>
    </message>
    <message>
        <source>those that show %1</source>
        <comment>dice, as object</comment>
        <translation>los que saquen %1</translation>
    </message>
    <message>
        <source>those that show %1</source>
        <comment>dice, after: each of</comment>
        <translation>los que saquen %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>dice, as object</comment>
        <translation>los %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>dice, after: each of</comment>
        <translation>los %1</translation>
    </message>
    <message>
        <source>roll %1</source>
        <comment>dice: first instruction in brackets</comment>
        <translation>tira %1</translation>
    </message>
    <message>
        <source>take %1</source>
        <comment>dice: first instruction in brackets</comment>
        <translation>toma %1</translation>
    </message>
    <message>
        <source>(%1)</source>
        <comment>dice: instructions within another</comment>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <comment>dice: first instruction</comment>
        <translation>Tira %1</translation>
    </message>
    <message>
        <source>Take %1</source>
        <comment>dice: first instruction</comment>
        <translation>Toma %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>dice: instructions as a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>count %1</source>
        <comment>dice: count successes</comment>
        <translation>cuenta %1</translation>
    </message>
    <message>
        <source>subtract %1</source>
        <comment>dice: what some dice show</comment>
        <translation>resta %1</translation>
    </message>
    <message>
        <source>add %1</source>
        <comment>dice: arithmetic</comment>
        <translation>suma %1</translation>
    </message>
    <message>
        <source>subtract %1</source>
        <comment>dice: arithmetic</comment>
        <translation>resta %1</translation>
    </message>
    <message numerus="yes">
        <source>keep the highest %1</source>
        <extracomment>Singular: &quot;keep the highest&quot;</extracomment>
        <translation>
            <numerusform>conserva el más alto</numerusform>
            <numerusform>conserva los %1 más altos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>keep the lowest %1</source>
        <extracomment>Singular: &quot;keep the lowest&quot;</extracomment>
        <translation>
            <numerusform>conserva el más bajo</numerusform>
            <numerusform>conserva los %1 más bajos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>drop the highest %1</source>
        <extracomment>Singular: &quot;drop the highest&quot;</extracomment>
        <translation>
            <numerusform>descarta el más alto</numerusform>
            <numerusform>descarta los %1 más altos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>drop the lowest %1</source>
        <extracomment>Singular: &quot;drop the lowest&quot;</extracomment>
        <translation>
            <numerusform>descarta el más bajo</numerusform>
            <numerusform>descarta los %1 más bajos</numerusform>
        </translation>
    </message>
    <message>
        <source>For k mod m a key is a plain whole number, such as 41, and not %1.</source>
        <translation>Con k mod m, una clave es un simple número entero, como 41, y no %1.</translation>
    </message>
    <message>
        <source>There are too many keys: the limit is %1.</source>
        <translation>Hay demasiadas claves: el límite es %1.</translation>
    </message>
    <message>
        <source>%1 mod %2 is %3, so it belongs in bucket %3.</source>
        <translation>%1 mod %2 es %3, así que va en la cubeta %3.</translation>
    </message>
    <message>
        <source>%1 hashes to %2. Modulo %3, that is bucket %4.</source>
        <translation>El hash de %1 es %2. Módulo %3, da la cubeta %4.</translation>
    </message>
    <message>
        <source>%1 Comparisons: %2. Rotations: %3. Recolourings: %4.</source>
        <translation>%1 Comparaciones: %2. Rotaciones: %3. Cambios de color: %4.</translation>
    </message>
    <message>
        <source>%1 Comparisons: %2.</source>
        <translation>%1 Comparaciones: %2.</translation>
    </message>
    <message>
        <source>%1 has a smaller hash than %2: go left.</source>
        <translation>%1 tiene un hash menor que %2: a la izquierda.</translation>
    </message>
    <message>
        <source>%1 has a larger hash than %2: go right.</source>
        <translation>%1 tiene un hash mayor que %2: a la derecha.</translation>
    </message>
    <message>
        <source>The hashes are equal, and %1 sorts before %2: go left.</source>
        <translation>Los hashes son iguales, y %1 se ordena antes que %2: a la izquierda.</translation>
    </message>
    <message>
        <source>The hashes are equal, and %1 sorts after %2: go right.</source>
        <translation>Los hashes son iguales, y %1 se ordena después de %2: a la derecha.</translation>
    </message>
    <message>
        <source>The bucket is empty, so %1 becomes its root, and a root is black.</source>
        <translation>La cubeta está vacía, así que %1 pasa a ser su raíz, y una raíz es negra.</translation>
    </message>
    <message>
        <source>%1 hangs under %2 as a red leaf. That puts red under red, which must be mended.</source>
        <translation>%1 cuelga de %2 como hoja roja. Queda rojo bajo rojo, y hay que arreglarlo.</translation>
    </message>
    <message>
        <source>%1 hangs under %2 as a red leaf. Its parent is black, so no rule is broken.</source>
        <translation>%1 cuelga de %2 como hoja roja. Su padre es negro, así que no se rompe ninguna regla.</translation>
    </message>
    <message>
        <source>The uncle is red too. Both children of %1 turn black and it turns red, which keeps the number of black nodes on every path.</source>
        <translation>El tío también es rojo. Los dos hijos de %1 pasan a negro y él pasa a rojo, lo que mantiene el número de nodos negros de cada camino.</translation>
    </message>
    <message>
        <source>Rotate left: %1 rises and %2 goes down. The order of the keys stays the same.</source>
        <translation>Rotación a la izquierda: %1 sube y %2 baja. El orden de las claves no cambia.</translation>
    </message>
    <message>
        <source>Rotate right: %1 rises and %2 goes down. The order of the keys stays the same.</source>
        <translation>Rotación a la derecha: %1 sube y %2 baja. El orden de las claves no cambia.</translation>
    </message>
    <message>
        <source>%1 turns black and the node that went down turns red. No red is under red now.</source>
        <translation>%1 pasa a negro y el nodo que bajó pasa a rojo. Ya no hay rojo bajo rojo.</translation>
    </message>
    <message>
        <source>%1 is the root, so it turns black. Every path gains one black node.</source>
        <translation>%1 es la raíz, así que pasa a negro. Todos los caminos ganan un nodo negro.</translation>
    </message>
    <message>
        <source>%1 has at most one child, so it is simply unlinked.</source>
        <translation>%1 tiene como mucho un hijo, así que basta con desenlazarlo.</translation>
    </message>
    <message>
        <source>%1 has two children, so the next key in order, %2, takes its place and colour.</source>
        <translation>%1 tiene dos hijos, así que la clave siguiente en orden, %2, toma su lugar y su color.</translation>
    </message>
    <message>
        <source>One side of %1 is a black node short. %2, on the other side, is red: they swap colours, ready to rotate.</source>
        <translation>A un lado de %1 le falta un nodo negro. %2, al otro lado, es rojo: intercambian colores, listos para rotar.</translation>
    </message>
    <message>
        <source>One side of %1 is a black node short, and %2 has no red child to lend. It turns red, so that both sides are equally short.</source>
        <translation>A un lado de %1 le falta un nodo negro, y %2 no tiene un hijo rojo que prestar. Pasa a rojo, para que a los dos lados les falte lo mismo.</translation>
    </message>
    <message>
        <source>The short side can borrow the red %1, but only from the outside. It swaps colours with %2, ready to rotate.</source>
        <translation>El lado corto puede tomar prestado el nodo rojo %1, pero solo por fuera. Este intercambia colores con %2, listo para rotar.</translation>
    </message>
    <message>
        <source>One side of %1 is a black node short. %2 takes its colour; %1 and the outer red child turn black, ready to rotate to the short side.</source>
        <translation>A un lado de %1 le falta un nodo negro. %2 toma su color; %1 y el hijo rojo exterior pasan a negro, listos para rotar hacia el lado corto.</translation>
    </message>
    <message>
        <source>%1 turns from red to black, which makes up for the black node that its paths lost.</source>
        <translation>%1 pasa de rojo a negro, lo que compensa el nodo negro que perdieron sus caminos.</translation>
    </message>
    <message>
        <source>%1 is not in the map.</source>
        <translation>%1 no está en la tabla.</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>Se encontró %1.</translation>
    </message>
    <message>
        <source>Found %1, whose value is %2.</source>
        <translation>Se encontró %1, cuyo valor es %2.</translation>
    </message>
    <message>
        <source>The map is full, so it grows to %1 buckets and every key is placed again.</source>
        <translation>La tabla está llena, así que crece a %1 cubetas y se recolocan todas las claves.</translation>
    </message>
    <message>
        <source>Inserted %1.</source>
        <translation>Se insertó %1.</translation>
    </message>
    <message>
        <source>Here is %1.</source>
        <translation>Aquí está %1.</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>Se eliminó %1.</translation>
    </message>
    <message>
        <source>%1 is not in the map, so there is nothing to delete.</source>
        <translation>%1 no está en la tabla, así que no hay nada que eliminar.</translation>
    </message>
    <message>
        <source>A key is one line of text, with no spaces around it.</source>
        <translation>Una clave es una línea de texto, sin espacios alrededor.</translation>
    </message>
    <message>
        <source>A value is one line of text, with no tabs and no spaces around it.</source>
        <translation>Un valor es una línea de texto, sin tabuladores ni espacios alrededor.</translation>
    </message>
    <message>
        <source>%1 is in the map already.</source>
        <translation>%1 ya está en la tabla.</translation>
    </message>
    <message>
        <source>This tab holds at most %1 keys.</source>
        <translation>Esta pestaña admite %1 claves como máximo.</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %1 keys already.</source>
        <extracomment>Singular: &quot;There is room for %1 key already.&quot;</extracomment>
        <translation>
            <numerusform>Ya hay sitio para %1 clave.</numerusform>
            <numerusform>Ya hay sitio para %1 claves.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is one way into %1 and no way out, but a closed tour must leave every square.</source>
        <translation>La %1 tiene una entrada y ninguna salida, pero un recorrido cerrado debe salir de todas las casillas.</translation>
    </message>
    <message>
        <source>Both %1 and %2 have one way in and no way out, and only one square can be last.</source>
        <translation>Tanto la %1 como la %2 tienen una entrada y ninguna salida, y solo una casilla puede ser la última.</translation>
    </message>
    <message>
        <source>There is no way out of %1, so it would have to be last. But colours alternate, and the last square has the other colour.</source>
        <translation>La %1 no tiene salida, así que tendría que ser la última. Pero los colores se alternan, y la última casilla es del otro color.</translation>
    </message>
    <message>
        <source>On a board four squares wide, every outer square needs an inner one after it. Only the move from square %1 to square %2 may join two inner squares.</source>
        <translation>En un tablero de cuatro casillas de ancho, a cada casilla exterior debe seguirle una interior. Solo el salto de la casilla %1 a la %2 puede unir dos interiores.</translation>
    </message>
    <message>
        <source>Start on %1. A corner has only two moves, so it is the easiest square to cut off later.</source>
        <translation>Empieza en la %1. Una esquina solo tiene dos saltos, así que es la casilla más fácil de dejar aislada después.</translation>
    </message>
    <message>
        <source>Go to %1, the last square.</source>
        <translation>Ve a la %1, la última casilla.</translation>
    </message>
    <message>
        <source>Go to %1. It is your only move, and the tour can still be finished.</source>
        <translation>Ve a la %1. Es tu único salto, y el recorrido aún se puede terminar.</translation>
    </message>
    <message>
        <source>Go to %1. No square within reach has fewer onward moves (%2), so it would be the hardest to visit later. The tour can be finished from there.</source>
        <translation>Ve a la %1. Ninguna casilla a tu alcance tiene menos salidas (%2), así que sería la más difícil de visitar después. El recorrido se puede terminar desde ahí.</translation>
    </message>
    <message>
        <source>Go to %1. Another square has fewer onward moves, but a search of the moves ahead found a whole tour this way.</source>
        <translation>Ve a la %1. Otra casilla tiene menos salidas, pero al explorar los saltos siguientes apareció por aquí un recorrido completo.</translation>
    </message>
    <message>
        <source>Every square that leads back to the start is used, so the tour cannot close.</source>
        <translation>Todas las casillas que llevan al inicio están usadas, así que el recorrido no se puede cerrar.</translation>
    </message>
    <message>
        <source>The knight has no move left.</source>
        <translation>Al caballo no le quedan saltos.</translation>
    </message>
    <message>
        <source>The knight can no longer reach %1.</source>
        <translation>El caballo ya no puede llegar a la %1.</translation>
    </message>
    <message>
        <source>The tour is complete.</source>
        <translation>El recorrido está completo.</translation>
    </message>
    <message>
        <source>A search of every route shows that the tour cannot be finished from here.</source>
        <translation>La búsqueda por todas las rutas demuestra que el recorrido no se puede terminar desde aquí.</translation>
    </message>
    <message>
        <source>A long search found no way to finish from here, though there may be one.</source>
        <translation>Una larga búsqueda no halló cómo terminar desde aquí, aunque quizá se pueda.</translation>
    </message>
    <message>
        <source>Go back to square %1, and from there to %2.</source>
        <translation>Vuelve a la casilla %1, y de ahí ve a la %2.</translation>
    </message>
    <message>
        <source>A %1×%2 board has too many tours to count. The largest boards are 3×%3, 4×%4, 5×%5 and 6×%6.</source>
        <translation>Un tablero de %1×%2 tiene demasiados recorridos para contarlos. Los mayores posibles son 3×%3, 4×%4, 5×%5 y 6×%6.</translation>
    </message>
    <message>
        <source>The board is too narrow for a knight to move at all.</source>
        <translation>El tablero es tan estrecho que el caballo no puede ni moverse.</translation>
    </message>
    <message>
        <source>On a board two squares wide every move goes two squares along it, so the knight misses every second line.</source>
        <translation>En un tablero de dos casillas de ancho, cada salto avanza dos a lo largo, así que el caballo se salta una línea de cada dos.</translation>
    </message>
    <message>
        <source>No knight&apos;s move reaches the centre of a 3×3 board.</source>
        <translation>Ningún salto de caballo llega al centro de un tablero de 3×3.</translation>
    </message>
    <message>
        <source>A knight changes colour with every move, so a closed tour has as many light squares as dark ones. This board has an odd number of squares.</source>
        <translation>El caballo cambia de color en cada salto, así que un recorrido cerrado tiene tantas casillas claras como oscuras. Este tablero tiene un número impar de casillas.</translation>
    </message>
    <message>
        <source>On a board four squares wide, the two outer lines lead only to the two inner ones. A closed tour would alternate between them as it does between colours, and so visit outer squares of one colour only.</source>
        <translation>En un tablero de cuatro casillas de ancho, las dos líneas exteriores solo llevan a las dos interiores. Un recorrido cerrado alternaría entre ellas igual que entre los colores, y solo visitaría casillas exteriores de un color.</translation>
    </message>
    <message>
        <source>A search of every route shows that a %1×%2 board has no closed tour.</source>
        <translation>La búsqueda por todas las rutas demuestra que un tablero de %1×%2 no tiene ningún recorrido cerrado.</translation>
    </message>
    <message>
        <source>Without its four central squares a 4×4 board falls into six parts that no move joins, and four squares can link only five.</source>
        <translation>Sin sus cuatro casillas centrales, un tablero de 4×4 se parte en seis trozos que ningún salto une, y cuatro casillas solo pueden enlazar cinco.</translation>
    </message>
    <message>
        <source>A search of every route shows that a %1×%2 board has no tour.</source>
        <translation>La búsqueda por todas las rutas demuestra que un tablero de %1×%2 no tiene ningún recorrido.</translation>
    </message>
    <message>
        <source>A knight changes colour with every move, and this board has one more square of the corners&apos; colour than of the other. A tour must start on the corners&apos; colour.</source>
        <translation>El caballo cambia de color en cada salto, y este tablero tiene una casilla más del color de las esquinas que del otro. El recorrido debe empezar en el color de las esquinas.</translation>
    </message>
    <message>
        <source>On a board four squares wide, a tour must start on one of the two outer lines. They lead only to the inner lines, so a tour from an inner square would alternate between them as it does between colours, and visit outer squares of one colour only.</source>
        <translation>En un tablero de cuatro casillas de ancho, el recorrido debe empezar en una de las dos líneas exteriores. Estas solo llevan a las interiores, así que un recorrido desde una casilla interior alternaría entre ellas igual que entre los colores, y solo visitaría casillas exteriores de un color.</translation>
    </message>
    <message>
        <source>A search of every route shows that no tour of a %1×%2 board starts on this square.</source>
        <translation>La búsqueda por todas las rutas demuestra que ningún recorrido de un tablero de %1×%2 empieza en esta casilla.</translation>
    </message>
    <message>
        <source>The sides of a board are from 1 to %1.</source>
        <translation>Los lados de un tablero miden de 1 a %1.</translation>
    </message>
    <message>
        <source>Square %1 is off the board.</source>
        <translation>La casilla %1 está fuera del tablero.</translation>
    </message>
    <message>
        <source>Square %1 repeats square %2.</source>
        <translation>La casilla %1 repite la casilla %2.</translation>
    </message>
    <message>
        <source>Square %1, on %2, is not a knight&apos;s move from square %3.</source>
        <translation>La casilla %1, en la %2, no está a un salto de caballo de la casilla %3.</translation>
    </message>
    <message>
        <source>%1 is not a position such as 3,5.</source>
        <translation>%1 no es una posición como 3,5.</translation>
    </message>
    <message>
        <source>%1 in column %2 is neither a move number up to %3 nor a free square (.).</source>
        <translation>%1, en la columna %2, no es ni un número de salto hasta %3 ni una casilla libre (.).</translation>
    </message>
    <message>
        <source>The number %1 is also on %2.</source>
        <translation>El número %1 también está en la %2.</translation>
    </message>
    <message>
        <source>The number %1 is missing, but later ones are there.</source>
        <translation>Falta el número %1, pero hay otros posteriores.</translation>
    </message>
    <message>
        <source>No tour was found that goes on from this position.</source>
        <translation>No se encontró ningún recorrido que siga desde esta posición.</translation>
    </message>
    <message>
        <source>The rule found a tour. Click a square to start it there.</source>
        <translation>La regla encontró un recorrido. Haz clic en una casilla para que empiece ahí.</translation>
    </message>
    <message>
        <source>The rule led into a dead end. Run it again, and ties will fall differently.</source>
        <translation>La regla llevó a un callejón sin salida. Iníciala otra vez y los empates se resolverán de otro modo.</translation>
    </message>
    <message>
        <source>Go to the square with the fewest onward moves, and break ties at random.</source>
        <translation>Ir a la casilla con menos salidas, y desempatar al azar.</translation>
    </message>
    <message>
        <source>Go to the square with the fewest onward moves. In a tie, look one move further and count the onward moves there, and so on to the chosen depth.</source>
        <translation>Ir a la casilla con menos salidas. Si hay empate, mirar un salto más allá y contar las salidas de ahí, y así hasta la profundidad elegida.</translation>
    </message>
    <message>
        <source>Go to the square with the fewest onward moves. In a tie, take the one farthest from the centre.</source>
        <translation>Ir a la casilla con menos salidas. Si hay empate, tomar la más alejada del centro.</translation>
    </message>
    <message>
        <source>Move at random, unless a square within reach has only one way out left.</source>
        <translation>Saltar al azar, salvo que a una casilla al alcance solo le quede una salida.</translation>
    </message>
    <message>
        <source>Only %1 fits all the feedback.</source>
        <translation>Solo %1 encaja con todas las respuestas.</translation>
    </message>
    <message>
        <source>Try %1, which could be the code.</source>
        <translation>Prueba %1, que podría ser el código.</translation>
    </message>
    <message>
        <source>Try %1. It cannot be the code, but it tells you the most.</source>
        <translation>Prueba %1. No puede ser el código, pero es lo que más información te da.</translation>
    </message>
    <message>
        <source>Each of the %1 codes left answers it differently, so you will then know.</source>
        <translation>Cada uno de los %1 códigos que quedan le da una respuesta distinta, así que luego lo sabrás.</translation>
    </message>
    <message>
        <source>Its feedback sorts the %1 codes left into %2 groups, of %3 at most.</source>
        <translation>Su respuesta reparte los %1 códigos que quedan en %2 grupos, de %3 como mucho.</translation>
    </message>
    <message>
        <source>If the code were %1, guess %2 (%3) would earn %4, but it got %5.</source>
        <translation>Si el código fuera %1, el intento %2 (%3) recibiría %4, pero recibió %5.</translation>
    </message>
    <message>
        <source>%1 cannot be: with the others in place, the last digit has nowhere else to go.</source>
        <translation>%1 es imposible: con las demás en su sitio, la última cifra no tiene otro lugar adonde ir.</translation>
    </message>
    <message>
        <source>No code gives %1 to %2.</source>
        <translation>Ningún código responde %1 a %2.</translation>
    </message>
    <message>
        <source>No code gives %1 to %2 and also fits %3. One of these answers is wrong.</source>
        <translation>Ningún código responde %1 a %2 y encaja además con %3. Una de estas respuestas está mal.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the black and the white pegs of a feedback</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>guess %1 (%2)</source>
        <comment>listed after: and also fits</comment>
        <translation>el intento %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 black</source>
        <extracomment>Singular: &quot;%1 black&quot;</extracomment>
        <translation>
            <numerusform>%1 negra</numerusform>
            <numerusform>%1 negras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 white</source>
        <extracomment>Singular: &quot;%1 white&quot;</extracomment>
        <translation>
            <numerusform>%1 blanca</numerusform>
            <numerusform>%1 blancas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is more than the %2 pegs of a code.</source>
        <extracomment>Singular: &quot;%1 is more than the %2 peg of a code.&quot;</extracomment>
        <translation>
            <numerusform>%1 es más que la %2 ficha de un código.</numerusform>
            <numerusform>%1 es más que las %2 fichas de un código.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a code: use digits only.</source>
        <translation>%1 no es un código: usa solo cifras.</translation>
    </message>
    <message>
        <source>%1 is too long: a code has at most %2 digits.</source>
        <translation>%1 es demasiado largo: un código tiene %2 cifras como máximo.</translation>
    </message>
    <message>
        <source>The code is empty: it needs digits.</source>
        <translation>El código está vacío: necesita cifras.</translation>
    </message>
    <message>
        <source>%1 has a digit outside %2 to %3.</source>
        <translation>%1 tiene una cifra que no está entre %2 y %3.</translation>
    </message>
    <message numerus="yes">
        <source>A code has %1 digits, but %2 has %3.</source>
        <extracomment>Singular: &quot;A code has %1 digit, but %2 has %3.&quot;</extracomment>
        <translation>
            <numerusform>Un código tiene %1 cifra, pero %2 tiene %3.</numerusform>
            <numerusform>Un código tiene %1 cifras, pero %2 tiene %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without repeats, %1 pegs need at least %1 colours.</source>
        <translation>Sin repeticiones, %1 fichas necesitan al menos %1 colores.</translation>
    </message>
    <message>
        <source>The secret does not fit the pegs, colours and repeats of this game.</source>
        <translation>El código secreto no encaja con las fichas, los colores y las repeticiones de esta partida.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>%1 earns %2, not %3.</source>
        <translation>%1 recibe %2, no %3.</translation>
    </message>
    <message numerus="yes">
        <source>A guess is %1 digits from %2 to %3.</source>
        <extracomment>Singular: &quot;A guess is %1 digit from %2 to %3.&quot;</extracomment>
        <translation>
            <numerusform>Un intento es %1 cifra de %2 a %3.</numerusform>
            <numerusform>Un intento son %1 cifras de %2 a %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a number from %2 to %3.</source>
        <translation>%1 no es un número de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 is not a setting. They are Pegs, Colours, Repeats (yes or no), Tries and Secret.</source>
        <translation>%1 no es un ajuste. Los ajustes son Pegs, Colours, Repeats (yes o no), Tries y Secret.</translation>
    </message>
    <message>
        <source>A guess is written as in &quot;1234  1 black, 2 white&quot;.</source>
        <translation>Un intento se escribe así: &quot;1234  1 black, 2 white&quot;.</translation>
    </message>
    <message>
        <source>This is not a Mastermind game: it has no line such as &quot;Pegs: 4&quot;.</source>
        <translation>Esto no es una partida de Mastermind: no tiene ninguna línea como &quot;Pegs: 4&quot;.</translation>
    </message>
    <message>
        <source>Type the number of black pegs and then of white, each from 0 to %1.</source>
        <translation>Escribe el número de fichas negras y luego el de blancas, cada uno de 0 a %1.</translation>
    </message>
    <message>
        <source>This code uses the digits %1 to %2.</source>
        <translation>Este código usa las cifras de %1 a %2.</translation>
    </message>
    <message>
        <source>The board has no &quot;Secret:&quot; line, so there is no code to break.</source>
        <translation>El tablero no tiene línea &quot;Secret:&quot;, así que no hay código que descifrar.</translation>
    </message>
    <message>
        <source>Your %1 fits all the feedback.</source>
        <comment>%1 is the guess that was entered</comment>
        <translation>Tu %1 encaja con todas las respuestas.</translation>
    </message>
    <message numerus="yes">
        <source>A guess needs all %1 digits. That cost you no try.</source>
        <extracomment>Singular: &quot;A guess needs %1 digit. That cost you no try.&quot;</extracomment>
        <translation>
            <numerusform>Un intento necesita %1 cifra. Este no te cuenta.</numerusform>
            <numerusform>Un intento necesita las %1 cifras. Este no te cuenta.</numerusform>
        </translation>
    </message>
    <message>
        <source>A score has three fields parted by &quot; - &quot;: the name, anything, and the tries or FAIL.</source>
        <translation>Una puntuación tiene tres campos separados por &quot; - &quot;: el nombre, cualquier cosa, y los intentos o FAIL.</translation>
    </message>
    <message>
        <source>The name is missing.</source>
        <translation>Falta el nombre.</translation>
    </message>
    <message>
        <source>%1 is neither FAIL nor a number of tries from 1 to %2.</source>
        <translation>%1 no es ni FAIL ni un número de intentos de 1 a %2.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>This maze has no floor: every cell is a wall.</source>
        <translation>Este laberinto no tiene suelo: todas las celdas son muro.</translation>
    </message>
    <message>
        <source>The start, %1, is beyond the maze, which has %2 cells.</source>
        <translation>El inicio, %1, queda fuera del laberinto, que tiene %2 celdas.</translation>
    </message>
    <message>
        <source>The goal, %1, is beyond the maze, which has %2 cells.</source>
        <translation>La meta, %1, queda fuera del laberinto, que tiene %2 celdas.</translation>
    </message>
    <message>
        <source>The start, %1, is on a wall.</source>
        <translation>El inicio, %1, está en un muro.</translation>
    </message>
    <message>
        <source>The goal, %1, is on a wall.</source>
        <translation>La meta, %1, está en un muro.</translation>
    </message>
    <message>
        <source>No way leads from the start to the end.</source>
        <translation>Ningún camino lleva del inicio a la meta.</translation>
    </message>
    <message>
        <source>A query needs a bucket, a map, its width and height, two positions and a length.</source>
        <translation>Una consulta necesita un grupo, un mapa, su ancho y su alto, dos posiciones y una longitud.</translation>
    </message>
    <message>
        <source>This query is for a map of %1, not %2.</source>
        <translation>Esta consulta es para un mapa de %1, no de %2.</translation>
    </message>
    <message>
        <source>The map has %1 rows, but its header states %2.</source>
        <translation>El mapa tiene %1 filas, pero su cabecera indica %2.</translation>
    </message>
    <message>
        <source>%1 is not a terrain of a Moving AI map.</source>
        <translation>%1 no es un terreno de un mapa de Moving AI.</translation>
    </message>
    <message>
        <source>The scenario has no queries.</source>
        <translation>El escenario no tiene consultas.</translation>
    </message>
    <message>
        <source>Open the scenario&apos;s map first. %1</source>
        <translation>Abre primero el mapa del escenario. %1</translation>
    </message>
    <message>
        <source>The map&apos;s %1 must be a whole number from 1 to the limit of %2.</source>
        <comment>%1 is the file&apos;s English keyword, width or height</comment>
        <translation>El valor %1 del mapa debe ser un número entero entre 1 y el límite de %2.</translation>
    </message>
    <message>
        <source>The map&apos;s header does not state its %1.</source>
        <comment>%1 is the file&apos;s English keyword, width or height</comment>
        <translation>La cabecera del mapa no indica su valor %1.</translation>
    </message>
    <message numerus="yes">
        <source>The map is cut off: it has %1 of its %2 rows.</source>
        <extracomment>Singular: &quot;The map is cut off: it has %1 of its %2 row.&quot;</extracomment>
        <translation>
            <numerusform>El mapa está cortado: tiene %1 de %2 fila.</numerusform>
            <numerusform>El mapa está cortado: tiene %1 de sus %2 filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 cells, but the header states %2.</source>
        <extracomment>Singular: &quot;This row has %1 cell, but the header states %2.&quot;</extracomment>
        <translation>
            <numerusform>Esta fila tiene %1 celda, pero la cabecera indica %2.</numerusform>
            <numerusform>Esta fila tiene %1 celdas, pero la cabecera indica %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No floor was found.</source>
        <translation>No se encontró suelo.</translation>
    </message>
    <message>
        <source>No corridors of an even width were found.</source>
        <translation>No se encontraron pasillos de ancho uniforme.</translation>
    </message>
    <message>
        <source>The floor falls into many separate pieces.</source>
        <translation>El suelo se parte en muchos trozos sueltos.</translation>
    </message>
    <message>
        <source>More than two places could be its ends.</source>
        <translation>Más de dos sitios podrían ser sus extremos.</translation>
    </message>
    <message>
        <source>It has no outer wall, and nothing marks both of its ends.</source>
        <translation>No tiene muro exterior, y nada señala sus dos extremos.</translation>
    </message>
    <message>
        <source>Its two ends could not both be found.</source>
        <translation>No se pudieron encontrar sus dos extremos.</translation>
    </message>
    <message>
        <source>The cells of the saved maze are damaged.</source>
        <translation>Las celdas del laberinto guardado están dañadas.</translation>
    </message>
    <message>
        <source>An end of the saved maze is on a wall.</source>
        <translation>Un extremo del laberinto guardado está en un muro.</translation>
    </message>
    <message>
        <source>Cells explored</source>
        <translation>Celdas exploradas</translation>
    </message>
    <message>
        <source>Only # and . may stand under %1.</source>
        <translation>Bajo %1 solo puede haber # y . (punto).</translation>
    </message>
    <message>
        <source>This maze has no line that begins with %1.</source>
        <translation>Este laberinto no tiene ninguna línea que empiece por %1.</translation>
    </message>
    <message>
        <source>%1 needs the number of a room, from 0 to %2.</source>
        <translation>%1 necesita el número de una sala, de 0 a %2.</translation>
    </message>
    <message>
        <source>The size of such a maze must be from 1x1 to the limit of %1.</source>
        <translation>El tamaño de un laberinto así debe estar entre 1x1 y el límite de %1.</translation>
    </message>
    <message>
        <source>The outline must be all in one piece.</source>
        <translation>El contorno debe ser de una sola pieza.</translation>
    </message>
    <message numerus="yes">
        <source>This maze needs %1 symbols under %2, and has %3.</source>
        <extracomment>Singular: &quot;This maze needs %1 symbol under %2, and has %3.&quot;</extracomment>
        <translation>
            <numerusform>Este laberinto necesita %1 símbolo bajo %2, y tiene %3.</numerusform>
            <numerusform>Este laberinto necesita %1 símbolos bajo %2, y tiene %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no shape to be seen: the picture is all of one colour.</source>
        <translation>No se ve ninguna forma: la imagen es toda de un color.</translation>
    </message>
    <message>
        <source>The shape is too thin for a maze of this size. Make the maze larger.</source>
        <translation>La forma es demasiado fina para un laberinto de este tamaño. Hazlo más grande.</translation>
    </message>
    <message>
        <source>A batch may have %1 cells in all. Make fewer or smaller mazes.</source>
        <translation>Un lote puede tener %1 celdas en total. Crea menos laberintos, o más pequeños.</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Laberinto %1</translation>
    </message>
    <message>
        <source>Maze %1: %2</source>
        <translation>Laberinto %1: %2</translation>
    </message>
    <message>
        <source>The maze that is kept in this file is damaged.</source>
        <translation>El laberinto guardado en este archivo está dañado.</translation>
    </message>
    <message>
        <source>Answers</source>
        <comment>heads a worksheet&apos;s solved mazes</comment>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>The maze is too wide: this row has %1 cells, and the limit is %2.</source>
        <translation>El laberinto es demasiado ancho: esta fila tiene %1 celdas, y el límite es %2.</translation>
    </message>
    <message>
        <source>This is not a maze: it has no rows of # for wall and . for floor.</source>
        <translation>Esto no es un laberinto: no tiene filas con # para el muro y . para el suelo.</translation>
    </message>
    <message>
        <source>There is a second start here; the first is at %1.</source>
        <translation>Aquí hay un segundo inicio; el primero está en %1.</translation>
    </message>
    <message>
        <source>There is a second goal here; the first is at %1.</source>
        <translation>Aquí hay una segunda meta; la primera está en %1.</translation>
    </message>
    <message>
        <source>The maze is too large: %1×%2 cells, and the limit is %3×%3.</source>
        <translation>El laberinto es demasiado grande: %1×%2 celdas, y el límite es %3×%3.</translation>
    </message>
    <message>
        <source>%1 is not a wall (#), floor (.), start (S) or end (E).</source>
        <translation>%1 no es muro (#), suelo (.), inicio (S) ni meta (E).</translation>
    </message>
    <message>
        <source>This is a scenario: a list of queries, which needs its .map file first.</source>
        <translation>Esto es un escenario: una lista de consultas, que necesita antes su archivo .map.</translation>
    </message>
    <message numerus="yes">
        <source>This row is cut off: it has %1 cells, and the longest has %2.</source>
        <extracomment>Singular: &quot;This row is cut off: it has %1 cell, and the longest has %2.&quot;</extracomment>
        <translation>
            <numerusform>Esta fila está cortada: tiene %1 celda, y la más larga tiene %2.</numerusform>
            <numerusform>Esta fila está cortada: tiene %1 celdas, y la más larga tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No route leads from here to the end: walls close it off.</source>
        <translation>Ninguna ruta lleva de aquí a la meta: los muros la cierran.</translation>
    </message>
    <message>
        <source>Going %1 leads only to dead ends.</source>
        <translation>Ir %1 solo lleva a callejones sin salida.</translation>
    </message>
    <message>
        <source>up</source>
        <comment>which way to go</comment>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>down</source>
        <comment>which way to go</comment>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>left</source>
        <comment>which way to go</comment>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <comment>which way to go</comment>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>up and left</source>
        <comment>which way to go</comment>
        <translation>arriba a la izquierda</translation>
    </message>
    <message>
        <source>up and right</source>
        <comment>which way to go</comment>
        <translation>arriba a la derecha</translation>
    </message>
    <message>
        <source>down and left</source>
        <comment>which way to go</comment>
        <translation>abajo a la izquierda</translation>
    </message>
    <message>
        <source>down and right</source>
        <comment>which way to go</comment>
        <translation>abajo a la derecha</translation>
    </message>
    <message>
        <source>Going %1 takes %2.</source>
        <comment>%1 is a way to go; %2 is a number of moves</comment>
        <translation>Ir %1 cuesta %2.</translation>
    </message>
    <message numerus="yes">
        <source>Go %1: that way the end is %2 moves off.</source>
        <extracomment>Singular: &quot;Go %1: that way the end is %2 move off.&quot;</extracomment>
        <translation>
            <numerusform>Ve %1: por ahí la meta queda a %2 paso.</numerusform>
            <numerusform>Ve %1: por ahí la meta queda a %2 pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no cell of a Minesweeper board. Use . for covered, * for a mine and 0 to 8.</source>
        <translation>%1 no es una casilla de un tablero de Buscaminas. Usa . para una tapada, * para una mina y de 0 a 8.</translation>
    </message>
    <message>
        <source>The total of mines is needed. Put a line such as &quot;20 mines&quot; above the rows.</source>
        <translation>Falta el total de minas. Pon una línea como &quot;20 mines&quot; encima de las filas.</translation>
    </message>
    <message>
        <source>This board does not show where its mines are.</source>
        <translation>Este tablero no muestra dónde están sus minas.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 touches only %2 covered cells.</source>
        <extracomment>Singular: &quot;This %1 touches only %2 covered cell.&quot;</extracomment>
        <translation>
            <numerusform>Este %1 solo toca %2 casilla tapada.</numerusform>
            <numerusform>Este %1 solo toca %2 casillas tapadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The title says %1 mines, but the rows hold %2.</source>
        <extracomment>Singular: &quot;The title says %1 mine, but the rows hold %2.&quot;</extracomment>
        <translation>
            <numerusform>El título dice %1 mina, pero en las filas hay %2.</numerusform>
            <numerusform>El título dice %1 minas, pero en las filas hay %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 touches %2 mines.</source>
        <extracomment>Singular: &quot;This %1 touches %2 mine.&quot;</extracomment>
        <translation>
            <numerusform>Este %1 toca %2 mina.</numerusform>
            <numerusform>Este %1 toca %2 minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first click.</source>
        <translation>El primer clic.</translation>
    </message>
    <message>
        <source>Proved safe.</source>
        <translation>Seguro, y demostrado.</translation>
    </message>
    <message>
        <source>A forced guess, with a risk of %1.</source>
        <translation>Una apuesta forzosa, con un riesgo del %1.</translation>
    </message>
    <message>
        <source>A needless guess, with a risk of %1.</source>
        <translation>Una apuesta innecesaria, con un riesgo del %1.</translation>
    </message>
    <message>
        <source>The numbers proved a mine there.</source>
        <translation>Los números demostraban que ahí había una mina.</translation>
    </message>
    <message>
        <source>A flag on a proved mine.</source>
        <translation>Una bandera en una mina demostrada.</translation>
    </message>
    <message>
        <source>A flag that the numbers did not prove.</source>
        <translation>Una bandera que los números no demostraban.</translation>
    </message>
    <message>
        <source>A flag on a cell that was proved safe.</source>
        <translation>Una bandera en una casilla que era segura con certeza.</translation>
    </message>
    <message>
        <source>A mark changed.</source>
        <translation>Cambió una marca.</translation>
    </message>
    <message>
        <source>This click changed nothing.</source>
        <translation>Este clic no cambió nada.</translation>
    </message>
    <message>
        <source>The position is too tangled to judge.</source>
        <translation>La posición es demasiado enredada para juzgarla.</translation>
    </message>
    <message>
        <source>It hit a mine.</source>
        <translation>Dio con una mina.</translation>
    </message>
    <message>
        <source>The ticked cell, at %1, was safe.</source>
        <translation>La casilla señalada, en la %1, era segura.</translation>
    </message>
    <message>
        <source>The pattern to see: %1.</source>
        <translation>El patrón que había que ver: %1.</translation>
    </message>
    <message numerus="yes">
        <source>A chord on the ringed number, at %1, would have saved %2 clicks.</source>
        <extracomment>Singular: &quot;A chord on the ringed number, at %1, would have saved a click.&quot;</extracomment>
        <translation>
            <numerusform>Un acorde en el número rodeado, en la %1, habría ahorrado un clic.</numerusform>
            <numerusform>Un acorde en el número rodeado, en la %1, habría ahorrado %2 clics.</numerusform>
        </translation>
    </message>
    <message>
        <source>No board of %1 with that many mines was found at that difficulty. Choose another, or change the mines.</source>
        <translation>No se encontró ningún tablero de %1 con tantas minas y esa dificultad. Elige otra, o cambia las minas.</translation>
    </message>
    <message numerus="yes">
        <source>No board of %1 with %2 mines was found that yields to logic from that cell. Use fewer mines, or allow guessing.</source>
        <extracomment>Singular: &quot;No board of %1 with %2 mine was found that yields to logic from that cell. Use fewer &quot; &quot;mines, or allow guessing.&quot;</extracomment>
        <translation>
            <numerusform>No se encontró ningún tablero de %1 con %2 mina que se resuelva por lógica desde esa casilla. Usa menos minas, o permite adivinar.</numerusform>
            <numerusform>No se encontró ningún tablero de %1 con %2 minas que se resuelva por lógica desde esa casilla. Usa menos minas, o permite adivinar.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the marked start of this board.</source>
        <translation>Es el inicio marcado de este tablero.</translation>
    </message>
    <message>
        <source>The cell at %1 is safe.</source>
        <translation>La casilla de la %1 es segura.</translation>
    </message>
    <message>
        <source>The cell at %1 is a mine.</source>
        <translation>La casilla de la %1 es una mina.</translation>
    </message>
    <message>
        <source>The flag at %1 is wrong.</source>
        <translation>La bandera de la %1 está mal.</translation>
    </message>
    <message>
        <source>The %1 already touches all its mines.</source>
        <translation>El %1 ya toca todas sus minas.</translation>
    </message>
    <message>
        <source>The %1 has only just enough covered cells.</source>
        <translation>El %1 tiene las casillas tapadas justas.</translation>
    </message>
    <message>
        <source>To get its mines, the %1 must put %2 in cells that it shares with the %3, which then has all of its own.</source>
        <translation>Para completar sus minas, el %1 debe poner %2 en casillas que comparte con el %3, que así ya tiene todas las suyas.</translation>
    </message>
    <message>
        <source>The %1 allows only %2 in the cells that it shares with the %3, which so needs all of its other cells.</source>
        <translation>El %1 solo admite %2 en las casillas que comparte con el %3, que por eso necesita todas sus demás casillas.</translation>
    </message>
    <message>
        <source>Without one there, the ringed numbers cannot all be met.</source>
        <translation>Sin una ahí, no se pueden cumplir todos los números rodeados.</translation>
    </message>
    <message>
        <source>With a mine there, the ringed numbers cannot all be met.</source>
        <translation>Con una mina ahí, no se pueden cumplir todos los números rodeados.</translation>
    </message>
    <message>
        <source>Count the mines: otherwise the ringed numbers cannot be met with %1 in all.</source>
        <translation>Cuenta las minas: de otro modo, los números rodeados no se pueden cumplir con %1 en total.</translation>
    </message>
    <message>
        <source>It gives the best chance of surviving both this move and the next.</source>
        <translation>Da la mayor probabilidad de sobrevivir a esta jugada y a la siguiente.</translation>
    </message>
    <message>
        <source>No number will ever settle it, so it is best taken now.</source>
        <translation>Ningún número la aclarará nunca, así que conviene arriesgarse ya.</translation>
    </message>
    <message>
        <source>A search of every line of play finds none better.</source>
        <translation>La búsqueda por todas las líneas de juego no halla ninguna mejor.</translation>
    </message>
    <message>
        <source>No cell can be proved safe. The best guess is %1, with a risk of %2.</source>
        <translation>No se puede demostrar que ninguna casilla sea segura. La mejor apuesta es la %1, con un riesgo del %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a Minesweeper number and its place; the sentence gives its article</comment>
        <translation>%1 de la %2</translation>
    </message>
    <message>
        <source>The first click is safe anywhere, and this cell is a good place for it.</source>
        <translation>El primer clic es seguro en cualquier sitio, y esta casilla es un buen lugar para darlo.</translation>
    </message>
    <message>
        <source>The field cannot be cleared without a guess. Mark a safe first cell with S, or open some.</source>
        <translation>El campo no se puede despejar sin adivinar. Marca con S una primera casilla segura, o abre algunas.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The MBF file is cut off within its four-byte header.</source>
        <translation>El archivo MBF está cortado dentro de su cabecera de cuatro bytes.</translation>
    </message>
    <message>
        <source>Mine %1 lies at %2, outside the board of %3.</source>
        <translation>La mina %1 está en %2, fuera del tablero de %3.</translation>
    </message>
    <message>
        <source>Mine %1 lies at %2, where there is one already.</source>
        <translation>La mina %1 está en %2, donde ya hay otra.</translation>
    </message>
    <message numerus="yes">
        <source>This is neither text nor MBF: its header gives %1 mines on a board of %2.</source>
        <extracomment>Singular: &quot;This is neither text nor MBF: its header gives %1 mine on a board of %2.&quot;</extracomment>
        <translation>
            <numerusform>Esto no es ni texto ni MBF: su cabecera indica %1 mina en un tablero de %2.</numerusform>
            <numerusform>Esto no es ni texto ni MBF: su cabecera indica %1 minas en un tablero de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The MBF file is cut off: it promises %1 mines, but lists %2.</source>
        <extracomment>Singular: &quot;The MBF file is cut off: it promises %1 mine, but lists %2.&quot;</extracomment>
        <translation>
            <numerusform>El archivo MBF está cortado: anuncia %1 mina, pero enumera %2.</numerusform>
            <numerusform>El archivo MBF está cortado: anuncia %1 minas, pero enumera %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is no MBF file: with %1 mines it would have %2 bytes, not %3.</source>
        <extracomment>Singular: &quot;This is no MBF file: with %1 mine it would have %2 bytes, not %3.&quot;</extracomment>
        <translation>
            <numerusform>Esto no es un archivo MBF: con %1 mina tendría %2 bytes, no %3.</numerusform>
            <numerusform>Esto no es un archivo MBF: con %1 minas tendría %2 bytes, no %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The AVF file names no level at byte 5.</source>
        <translation>El archivo AVF no indica ningún nivel en el byte 5.</translation>
    </message>
    <message>
        <source>The AVF file has no summary after its mines, at byte %1.</source>
        <translation>El archivo AVF no tiene resumen tras sus minas, en el byte %1.</translation>
    </message>
    <message>
        <source>The replay has an event of the unknown kind %1 at byte %2.</source>
        <translation>La repetición tiene un evento del tipo desconocido %1 en el byte %2.</translation>
    </message>
    <message>
        <source>This EVF file is of version 0.%1. Parlor reads those up to 0.%2.</source>
        <translation>Este archivo EVF es de la versión 0.%1. Parlor lee hasta la 0.%2.</translation>
    </message>
    <message>
        <source>The EVF file&apos;s header does not fit its board.</source>
        <translation>La cabecera del archivo EVF no corresponde a su tablero.</translation>
    </message>
    <message>
        <source>A replay may have at most %1 clicks.</source>
        <translation>Una repetición puede tener %1 clics como máximo.</translation>
    </message>
    <message>
        <source>No cell is opened in this replay.</source>
        <translation>En esta repetición no se abre ninguna casilla.</translation>
    </message>
    <message>
        <source>The replay gives its cells no size.</source>
        <translation>La repetición no da tamaño a sus casillas.</translation>
    </message>
    <message>
        <source>This RMV file is of version %1. Parlor reads versions 1 and 2.</source>
        <translation>Este archivo RMV es de la versión %1. Parlor lee las versiones 1 y 2.</translation>
    </message>
    <message>
        <source>The replay has too large a number at byte %1.</source>
        <translation>La repetición tiene un número demasiado grande en el byte %1.</translation>
    </message>
    <message>
        <source>This game was played in mode %1, whose rules Parlor does not have.</source>
        <translation>Esta partida se jugó en el modo %1, cuyas reglas Parlor no tiene.</translation>
    </message>
    <message numerus="yes">
        <source>The replay is cut off after %1 bytes.</source>
        <extracomment>Singular: &quot;The replay is cut off after %1 byte.&quot;</extracomment>
        <translation>
            <numerusform>La repetición se corta tras %1 byte.</numerusform>
            <numerusform>La repetición se corta tras %1 bytes.</numerusform>
        </translation>
    </message>
    <message>
        <source>A mistake: the numbers proved that cell a mine.</source>
        <translation>Un error: los números demostraban que esa casilla era una mina.</translation>
    </message>
    <message>
        <source>A mistake: that cell had a risk of %1, and there was no need to guess.</source>
        <translation>Un error: esa casilla tenía un riesgo del %1, y no hacía falta adivinar.</translation>
    </message>
    <message>
        <source>A forced guess: no cell was certainly safe. Yours had a risk of %1.</source>
        <translation>Una apuesta forzosa: ninguna casilla era segura con certeza. La tuya tenía un riesgo del %1.</translation>
    </message>
    <message>
        <source>The %1 ticked cells were safe.</source>
        <translation>Las %1 casillas señaladas eran seguras.</translation>
    </message>
    <message>
        <source>The best guess was %1, at %2.</source>
        <comment>%1 is a cell&apos;s place, %2 its risk</comment>
        <translation>La mejor apuesta era la %1, con un %2.</translation>
    </message>
    <message>
        <source>A board&apos;s sides run from 1 to %1, so it cannot be %2.</source>
        <translation>Los lados de un tablero miden de 1 a %1, así que no puede ser de %2.</translation>
    </message>
    <message numerus="yes">
        <source>A board of %1 holds at most %2 mines, not %3.</source>
        <extracomment>Singular: &quot;A board of %1 holds at most %2 mine, not %3.&quot;</extracomment>
        <translation>
            <numerusform>En un tablero de %1 cabe como máximo %2 mina, no %3.</numerusform>
            <numerusform>En un tablero de %1 caben como máximo %2 minas, no %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers are too tangled to count every layout of mines.</source>
        <translation>Los números están demasiado enredados para contar todas las disposiciones de minas.</translation>
    </message>
    <message>
        <source>The numbers contradict one another: no layout of mines meets them all.</source>
        <translation>Los números se contradicen: ninguna disposición de minas los cumple todos.</translation>
    </message>
    <message>
        <source>The numbers need more mines than the total given.</source>
        <translation>Los números necesitan más minas que el total indicado.</translation>
    </message>
    <message>
        <source>The numbers cannot be met with the total of mines given.</source>
        <translation>Los números no se pueden cumplir con el total de minas indicado.</translation>
    </message>
    <message>
        <source>The saved way of the pointer is damaged at its point %1.</source>
        <translation>El trayecto guardado del puntero está dañado en su punto %1.</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <translation>Contar minas</translation>
    </message>
    <message>
        <source>If one 1 touches all the covered cells of another, they share their mine, and its other cells are safe.</source>
        <translation>Si un 1 toca todas las casillas tapadas de otro, comparten la mina, y sus demás casillas son seguras.</translation>
    </message>
    <message>
        <source>A 2 can share only one mine with a 1. If it has just one cell of its own, that is a mine, and the 1&apos;s own cells are safe.</source>
        <translation>Un 2 solo puede compartir una mina con un 1. Si tiene una sola casilla propia, es una mina, y las casillas propias del 1 son seguras.</translation>
    </message>
    <message>
        <source>Along a wall, 1-2-1 has its mines in front of the 1s. The other cells that it touches are safe.</source>
        <translation>A lo largo de una pared, 1-2-1 tiene las minas frente a los 1. Las demás casillas que toca son seguras.</translation>
    </message>
    <message>
        <source>Along a wall, 1-2-2-1 has its mines in front of the 2s. The other cells that it touches are safe.</source>
        <translation>A lo largo de una pared, 1-2-2-1 tiene las minas frente a los 2. Las demás casillas que toca son seguras.</translation>
    </message>
    <message>
        <source>Take each number&apos;s known mines off it, and read what is left as a pattern: a 3 with two flags is a 1.</source>
        <translation>Resta a cada número sus minas conocidas, y lee lo que queda como un patrón: un 3 con dos banderas es un 1.</translation>
    </message>
    <message>
        <source>Take the smaller number from the larger. If the larger has just that many cells of its own, they are mines, and the smaller&apos;s own cells are safe.</source>
        <translation>Resta el número menor al mayor. Si el mayor tiene justo ese número de casillas propias, son minas, y las casillas propias del menor son seguras.</translation>
    </message>
    <message>
        <source>Suppose that a cell is a mine, and follow it from number to number. If one cannot be met, the cell is safe.</source>
        <translation>Supón que una casilla es una mina, y sigue las consecuencias de número en número. Si alguno no se puede cumplir, la casilla es segura.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the fewest and the most that the numbers can take.</source>
        <translation>Compara las minas que quedan con el mínimo y el máximo que admiten los números.</translation>
    </message>
    <message>
        <source>Reduction</source>
        <comment>a Minesweeper pattern</comment>
        <translation>Reducción</translation>
    </message>
    <message>
        <source>Larger pairs</source>
        <comment>a Minesweeper pattern</comment>
        <translation>Pares mayores</translation>
    </message>
    <message>
        <source>Chains</source>
        <comment>a Minesweeper pattern</comment>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>%1 should be %2 hexadecimal digits.</source>
        <translation>%1 debería tener %2 cifras hexadecimales.</translation>
    </message>
    <message>
        <source>This is not a drawing: it has no line &quot;%1&quot;.</source>
        <translation>Esto no es un dibujo: no tiene la línea &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The palette has more than %1 colours.</source>
        <translation>La paleta tiene más de %1 colores.</translation>
    </message>
    <message>
        <source>The drawing is cut off: it has %1 of its %2 rows.</source>
        <translation>El dibujo está cortado: tiene %1 de sus %2 filas.</translation>
    </message>
    <message>
        <source>The drawing has more than %1 rows.</source>
        <translation>El dibujo tiene más de %1 filas.</translation>
    </message>
    <message>
        <source>The picture was shrunk from %1 to %2.</source>
        <translation>La imagen se redujo de %1 a %2.</translation>
    </message>
    <message>
        <source>Its %1 colours became the nearest of the VGA palette.</source>
        <translation>Sus %1 colores pasaron a los más parecidos de la paleta VGA.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 pixels, not %2.</source>
        <extracomment>Singular: &quot;This row has %1 pixel, not %2.&quot;</extracomment>
        <translation>
            <numerusform>Esta fila tiene %1 píxel, no %2.</numerusform>
            <numerusform>Esta fila tiene %1 píxeles, no %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game called %1. The games are %2.</source>
        <translation>No hay ningún juego llamado %1. Los juegos son %2.</translation>
    </message>
    <message>
        <source>The times of the saved game&apos;s moves are damaged.</source>
        <translation>Los tiempos de las jugadas de la partida guardada están dañados.</translation>
    </message>
    <message>
        <source>Step %1 of the saved game breaks the rules.</source>
        <translation>El paso %1 de la partida guardada incumple las reglas.</translation>
    </message>
    <message>
        <source>Step %1 of the saved game is not a list of moves.</source>
        <translation>El paso %1 de la partida guardada no es una lista de jugadas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>Falta &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This is a saved game of another tab.</source>
        <translation>Esta es una partida guardada de otra pestaña.</translation>
    </message>
    <message>
        <source>This game was saved by a newer Parlor.</source>
        <translation>Esta partida se guardó con un Parlor más reciente.</translation>
    </message>
    <message>
        <source>Squares tried</source>
        <translation>Casillas probadas</translation>
    </message>
    <message>
        <source>Queens lifted</source>
        <translation>Reinas retiradas</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Each column takes a queen on its first safe square. Where there is none, the last queen is lifted and moves on.</source>
        <translation>Cada columna recibe una reina en su primera casilla segura. Si no hay ninguna, la última reina se retira y avanza.</translation>
    </message>
    <message>
        <source>The queen in column %1 attacks %2.</source>
        <translation>La reina de la columna %1 ataca la %2.</translation>
    </message>
    <message>
        <source>Nothing attacks %1, so a queen goes there.</source>
        <translation>Nada ataca la %1, así que ahí va una reina.</translation>
    </message>
    <message>
        <source>Every column has its queen: this is solution %1.</source>
        <translation>Cada columna tiene su reina: esta es la solución %1.</translation>
    </message>
    <message>
        <source>Nothing is left to try on her right, so the queen in column %1 is lifted.</source>
        <translation>No queda nada que probar a su derecha, así que se retira la reina de la columna %1.</translation>
    </message>
    <message>
        <source>The search is over. Solutions found: %1.</source>
        <translation>La búsqueda ha terminado. Soluciones encontradas: %1.</translation>
    </message>
    <message>
        <source>A board of queens is square, but this one has %1 and %2.</source>
        <translation>Un tablero de reinas es cuadrado, pero este tiene %1 y %2.</translation>
    </message>
    <message>
        <source>%1 in column %2 is neither a queen (Q) nor an empty square (.).</source>
        <translation>%1, en la columna %2, no es ni una reina (Q) ni una casilla vacía (.).</translation>
    </message>
    <message numerus="yes">
        <source>There is no row %1 on a board of %2 columns.</source>
        <extracomment>Singular: &quot;There is no row %1 on a board of %2 column.&quot;</extracomment>
        <translation>
            <numerusform>No hay fila %1 en un tablero de %2 columna.</numerusform>
            <numerusform>No hay fila %1 en un tablero de %2 columnas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 columns</source>
        <extracomment>Singular: &quot;%1 column&quot;</extracomment>
        <translation>
            <numerusform>%1 columna</numerusform>
            <numerusform>%1 columnas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rows</source>
        <extracomment>Singular: &quot;%1 row&quot;</extracomment>
        <translation>
            <numerusform>%1 fila</numerusform>
            <numerusform>%1 filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A board of %1 rows takes no more than %1 queens.</source>
        <extracomment>Singular: &quot;A board of %1 row takes no more than %1 queen.&quot;</extracomment>
        <translation>
            <numerusform>En un tablero de %1 fila no cabe más de %1 reina.</numerusform>
            <numerusform>En un tablero de %1 filas no caben más de %1 reinas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The queens on %1 and %2 share a column. Lift one of them.</source>
        <translation>Las reinas de la %1 y la %2 comparten columna. Retira una de ellas.</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 share a row. Lift one of them.</source>
        <translation>Las reinas de la %1 y la %2 comparten fila. Retira una de ellas.</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 share a diagonal. Lift one of them.</source>
        <translation>Las reinas de la %1 y la %2 comparten diagonal. Retira una de ellas.</translation>
    </message>
    <message>
        <source>The only safe square in %1 is %2.</source>
        <translation>La única casilla segura de %1 está en la %2.</translation>
    </message>
    <message>
        <source>No line has fewer safe squares than %1, with %2, so settle it first: a queen on %3 leaves room for all the rest.</source>
        <translation>Ninguna línea tiene menos casillas seguras que %1, con %2, así que resuélvela primero: una reina en la %3 deja sitio a todas las demás.</translation>
    </message>
    <message>
        <source>This can still be completed.</source>
        <translation>Esto aún se puede completar.</translation>
    </message>
    <message>
        <source>Lift the queen on %1, and the others can stay.</source>
        <translation>Retira la reina de la %1, y las demás pueden quedarse.</translation>
    </message>
    <message>
        <source>Lifting one queen is not enough: take back your last %1, from the one on %2.</source>
        <translation>No basta con retirar una reina: quita tus últimas %1, empezando por la de la %2.</translation>
    </message>
    <message>
        <source>Every queen is placed, and none attacks another.</source>
        <translation>Todas las reinas están colocadas, y ninguna ataca a otra.</translation>
    </message>
    <message>
        <source>This cannot be completed: every square of %1 is attacked.</source>
        <translation>Esto no se puede completar: todas las casillas de %1 están atacadas.</translation>
    </message>
    <message>
        <source>This cannot be completed: whichever safe square of %1 takes its queen, some other line runs out of squares.</source>
        <translation>Esto no se puede completar: vaya a la casilla segura que vaya la reina de %1, otra línea se queda sin casillas.</translation>
    </message>
    <message>
        <source>column %1</source>
        <comment>a line of queens, after in, of or than</comment>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <comment>a line of queens, after in, of or than</comment>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>No solution goes on from the queens that are on the board.</source>
        <translation>Ninguna solución parte de las reinas que hay en el tablero.</translation>
    </message>
    <message>
        <source>Two queens do not fit: on a 2×2 board a queen attacks every other square.</source>
        <translation>No caben dos reinas: en un tablero de 2×2, una reina ataca todas las demás casillas.</translation>
    </message>
    <message>
        <source>Three queens do not fit: on a 3×3 board the queen of the middle column always attacks a whole column, or leaves two squares that lie in one row.</source>
        <translation>No caben tres reinas: en un tablero de 3×3, la reina de la columna central siempre ataca una columna entera, o deja dos casillas que están en la misma fila.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>The solver reached %1 only with %2.</source>
        <translation>El solucionador solo llegó a %1 con %2.</translation>
    </message>
    <message>
        <source>The solver never reached %1.</source>
        <translation>El solucionador nunca llegó a %1.</translation>
    </message>
    <message>
        <source>The solver never reached %1, only %2.</source>
        <translation>El solucionador nunca llegó a %1, solo a %2.</translation>
    </message>
    <message>
        <source>The event %1 has no fact %2. It came with %3.</source>
        <translation>El evento %1 no tiene el dato %2. Vino con %3.</translation>
    </message>
    <message>
        <source>Stage %1 cannot be set up. %2</source>
        <translation>No se puede preparar la etapa %1. %2</translation>
    </message>
    <message>
        <source>Stage %1 was not won. %2</source>
        <translation>No se ganó la etapa %1. %2</translation>
    </message>
    <message>
        <source>The star %1 was not earned. %2</source>
        <translation>No se consiguió la estrella %1. %2</translation>
    </message>
    <message>
        <source>The saved progress is damaged.</source>
        <translation>El progreso guardado está dañado.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must not be empty.</source>
        <translation>&quot;%1&quot; no puede estar vacío.</translation>
    </message>
    <message>
        <source>This must be an object, in curly brackets.</source>
        <translation>Esto debe ser un objeto, entre llaves.</translation>
    </message>
    <message>
        <source>%1 is unknown here. The choices are %2.</source>
        <translation>Aquí no se conoce %1. Las opciones son %2.</translation>
    </message>
    <message>
        <source>A quest has from 1 to %1 stages, not %2.</source>
        <translation>Una aventura tiene de 1 a %1 etapas, no %2.</translation>
    </message>
    <message>
        <source>An earlier stage has the id %1 too.</source>
        <translation>Una etapa anterior también tiene el id %1.</translation>
    </message>
    <message>
        <source>The goal is the first star, so &quot;stars&quot; lists at most %1 more.</source>
        <translation>El objetivo es la primera estrella, así que &quot;stars&quot; enumera como mucho %1 más.</translation>
    </message>
    <message>
        <source>&quot;require&quot; must be an object, such as {&quot;moves&quot;: {&quot;atMost&quot;: 20}}.</source>
        <translation>&quot;require&quot; debe ser un objeto, como {&quot;moves&quot;: {&quot;atMost&quot;: 20}}.</translation>
    </message>
    <message>
        <source>&quot;atLeast&quot; is more than &quot;atMost&quot;, so nothing can meet both.</source>
        <translation>&quot;atLeast&quot; es mayor que &quot;atMost&quot;, así que nada puede cumplir ambos.</translation>
    </message>
    <message>
        <source>It is damaged: %1.</source>
        <translation>Está dañado: %1.</translation>
    </message>
    <message>
        <source>The shelf cannot be used: %1.</source>
        <translation>No se puede usar el estante: %1.</translation>
    </message>
    <message>
        <source>The saved game is damaged: %1</source>
        <translation>La partida guardada está dañada: %1</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
    <message>
        <source>The shelf could not be read. %1</source>
        <translation>No se pudo leer el estante. %1</translation>
    </message>
    <message>
        <source>It was written by a newer Parlor.</source>
        <translation>Lo escribió un Parlor más reciente.</translation>
    </message>
    <message>
        <source>It is a database, but not one of Parlor&apos;s.</source>
        <translation>Es una base de datos, pero no de Parlor.</translation>
    </message>
    <message>
        <source>In the title, %1 must be followed by a whole number.</source>
        <translation>En el título, %1 debe ir seguido de un número entero.</translation>
    </message>
    <message>
        <source>The snake forks here: two arrows point to one cell.</source>
        <translation>La serpiente se bifurca aquí: dos flechas apuntan a la misma casilla.</translation>
    </message>
    <message>
        <source>This arrow does not lead to the snake&apos;s head.</source>
        <translation>Esta flecha no lleva a la cabeza de la serpiente.</translation>
    </message>
    <message>
        <source>A snake needs a head and at least two arrows behind it.</source>
        <translation>Una serpiente necesita una cabeza y al menos dos flechas detrás.</translation>
    </message>
    <message>
        <source>%1 is no cell of a Snake board. Use . W X O G H R and the arrows ^ &gt; v &lt;.</source>
        <translation>%1 no es una casilla de un tablero de Serpiente. Usa . W X O G H R y las flechas ^ &gt; v &lt;.</translation>
    </message>
    <message>
        <source>A Snake board is at least %1x%1, and this is %2.</source>
        <translation>Un tablero de Serpiente mide al menos %1x%1, y este mide %2.</translation>
    </message>
    <message>
        <source>The snake has no head: mark it with H.</source>
        <translation>La serpiente no tiene cabeza: márcala con H.</translation>
    </message>
    <message>
        <source>A board for two snakes has no gold and no score.</source>
        <translation>Un tablero para dos serpientes no tiene oro ni puntuación.</translation>
    </message>
    <message>
        <source>A board has only one %1.</source>
        <comment>%1 is a letter of the board&apos;s text</comment>
        <translation>Un tablero tiene una sola %1.</translation>
    </message>
    <message numerus="yes">
        <source>The goal is more than the %1 cells of floor.</source>
        <extracomment>Singular: &quot;The goal is more than the %1 cell of floor.&quot;</extracomment>
        <translation>
            <numerusform>El objetivo supera la %1 casilla de suelo.</numerusform>
            <numerusform>El objetivo supera las %1 casillas de suelo.</numerusform>
        </translation>
    </message>
    <message>
        <source>First bites</source>
        <translation>Primeros bocados</translation>
    </message>
    <message>
        <source>Four stones</source>
        <translation>Cuatro piedras</translation>
    </message>
    <message>
        <source>The pond</source>
        <translation>El estanque</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>La vuelta al mundo</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>Hongos venenosos</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encrucijada</translation>
    </message>
    <message>
        <source>The orchard</source>
        <translation>El vergel</translation>
    </message>
    <message>
        <source>Four doors</source>
        <translation>Cuatro puertas</translation>
    </message>
    <message>
        <source>The courtyard</source>
        <translation>El patio</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>Corro de brujas</translation>
    </message>
    <message>
        <source>Tight fit</source>
        <translation>Por los pelos</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <translation>Cuatro salas</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Racetrack</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>Nettles</source>
        <translation>Ortigas</translation>
    </message>
    <message>
        <source>Two islands</source>
        <translation>Dos islas</translation>
    </message>
    <message>
        <source>The cellar</source>
        <translation>El sótano</translation>
    </message>
    <message>
        <source>City blocks</source>
        <translation>Calles y manzanas</translation>
    </message>
    <message>
        <source>The serpent&apos;s lair</source>
        <translation>La guarida de la serpiente</translation>
    </message>
    <message>
        <source>The comb</source>
        <comment>a Snake level</comment>
        <translation>El peine</translation>
    </message>
    <message>
        <source>Diamond</source>
        <comment>a Snake level</comment>
        <translation>Diamante</translation>
    </message>
    <message>
        <source>The keep</source>
        <comment>a Snake level</comment>
        <translation>El torreón</translation>
    </message>
    <message>
        <source>The web</source>
        <comment>a Snake level</comment>
        <translation>La telaraña</translation>
    </message>
    <message>
        <source>The food is one step away. The faint line leads on to your tail, so you cannot be shut in.</source>
        <translation>La comida está a un paso. La línea tenue sigue hasta tu cola, así que no puedes quedarte sin salida.</translation>
    </message>
    <message>
        <source>The bold line reaches the food in %1 steps. The faint one leads on to your tail, so you cannot be shut in.</source>
        <translation>La línea gruesa llega a la comida en %1 pasos. La tenue sigue hasta tu cola, así que no puedes quedarte sin salida.</translation>
    </message>
    <message>
        <source>There is no safe way to the food yet. The line follows your tail until there is.</source>
        <translation>Aún no hay un camino seguro a la comida. La línea sigue a tu cola hasta que lo haya.</translation>
    </message>
    <message>
        <source>You are cut off from your tail. The line plays for time, until the body moves away.</source>
        <translation>No tienes paso hasta tu cola. La línea gana tiempo hasta que el cuerpo se aparte.</translation>
    </message>
    <message>
        <source>Every step from here is fatal. Undo takes steps back.</source>
        <translation>Desde aquí, cualquier paso es mortal. Deshacer retira pasos.</translation>
    </message>
    <message>
        <source>The autopilot grew only to %1.</source>
        <translation>El piloto automático solo creció hasta %1.</translation>
    </message>
    <message>
        <source>The saved game&apos;s mode does not fit the number of its snakes.</source>
        <translation>El modo de la partida guardada no corresponde a su número de serpientes.</translation>
    </message>
    <message>
        <source>Obstacles need a board of at least %1x%1.</source>
        <translation>Los obstáculos necesitan un tablero de al menos %1x%1.</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for only %1 poison squares, not %2.</source>
        <extracomment>Singular: &quot;This board has room for only %1 poison square, not %2.&quot;</extracomment>
        <translation>
            <numerusform>En este tablero solo cabe %1 casilla de veneno, no %2.</numerusform>
            <numerusform>En este tablero solo caben %1 casillas de veneno, no %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A board of %1 takes at most %2 poison squares, not %3.</source>
        <extracomment>Singular: &quot;A board of %1 takes at most %2 poison square, not %3.&quot;</extracomment>
        <translation>
            <numerusform>Un tablero de %1 admite como máximo %2 casilla de veneno, no %3.</numerusform>
            <numerusform>Un tablero de %1 admite como máximo %2 casillas de veneno, no %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The date %1 is ambiguous: it could be %2 (day first) or %3 (month first).</source>
        <translation>La fecha %1 es ambigua: podría ser %2 (día primero) o %3 (mes primero).</translation>
    </message>
    <message>
        <source>Some dates have the day first, and as many the month.</source>
        <translation>Unas fechas llevan primero el día, y otras tantas, el mes.</translation>
    </message>
    <message>
        <source>The price %1 is ambiguous: it is %2 with a decimal point, and %3 with a decimal comma.</source>
        <translation>El precio %1 es ambiguo: es %2 con punto decimal, y %3 con coma decimal.</translation>
    </message>
    <message>
        <source>%1 ends on %2 and others on %3, so its set-up is out of date and was left out.</source>
        <translation>%1 termina el %2 y otros el %3, así que su señal está desfasada y se omitió.</translation>
    </message>
    <message>
        <source>%1 is too short to scan: it has %2 of the %3 bars needed.</source>
        <translation>%1 es demasiado corto para analizarlo: tiene %2 de las %3 barras necesarias.</translation>
    </message>
    <message>
        <source>No column holds dates.</source>
        <translation>Ninguna columna contiene fechas.</translation>
    </message>
    <message>
        <source>The header lacks the %1. ADX needs each bar&apos;s high, low and close.</source>
        <translation>La cabecera omite %1. El ADX necesita el máximo, el mínimo y el cierre de cada barra.</translation>
    </message>
    <message>
        <source>This is not a table of prices: it needs columns for the date, high, low and close.</source>
        <translation>Esto no es una tabla de precios: necesita columnas de fecha, máximo, mínimo y cierre.</translation>
    </message>
    <message>
        <source>high</source>
        <comment>a price, listed after: The header lacks the</comment>
        <translation>el máximo</translation>
    </message>
    <message>
        <source>low</source>
        <comment>a price, listed after: The header lacks the</comment>
        <translation>el mínimo</translation>
    </message>
    <message>
        <source>close</source>
        <comment>a price, listed after: The header lacks the</comment>
        <translation>el cierre</translation>
    </message>
    <message>
        <source>it has no high</source>
        <translation>no tiene máximo</translation>
    </message>
    <message>
        <source>it has no low</source>
        <translation>no tiene mínimo</translation>
    </message>
    <message>
        <source>it has no close</source>
        <translation>no tiene cierre</translation>
    </message>
    <message>
        <source>the open, %1, is not a number</source>
        <translation>la apertura, %1, no es un número</translation>
    </message>
    <message>
        <source>the high, %1, is not a number</source>
        <translation>el máximo, %1, no es un número</translation>
    </message>
    <message>
        <source>the low, %1, is not a number</source>
        <translation>el mínimo, %1, no es un número</translation>
    </message>
    <message>
        <source>the close, %1, is not a number</source>
        <translation>el cierre, %1, no es un número</translation>
    </message>
    <message>
        <source>This header is unknown, so the prices were taken to be the open, high, low and close, in that order.</source>
        <translation>Esta cabecera es desconocida, así que los precios se tomaron como apertura, máximo, mínimo y cierre, en ese orden.</translation>
    </message>
    <message>
        <source>Row dropped: %1.</source>
        <translation>Fila descartada: %1.</translation>
    </message>
    <message>
        <source>Row dropped for %1: %2.</source>
        <translation>Fila de %1 descartada: %2.</translation>
    </message>
    <message>
        <source>There are no prices under the header.</source>
        <translation>No hay precios bajo la cabecera.</translation>
    </message>
    <message>
        <source>it has no date</source>
        <translation>no tiene fecha</translation>
    </message>
    <message>
        <source>%1 is not a date</source>
        <translation>%1 no es una fecha</translation>
    </message>
    <message>
        <source>it has %1 fields, but the header has %2</source>
        <translation>tiene %1 campos, pero la cabecera tiene %2</translation>
    </message>
    <message>
        <source>it has no prices</source>
        <translation>no tiene precios</translation>
    </message>
    <message>
        <source>the high, %1, is below the low, %2</source>
        <translation>el máximo, %1, es menor que el mínimo, %2</translation>
    </message>
    <message>
        <source>its high and low are zero</source>
        <translation>su máximo y su mínimo son cero</translation>
    </message>
    <message>
        <source>The close, %1, is not between the low and the high. The row was kept.</source>
        <translation>El cierre, %1, no está entre el mínimo y el máximo. La fila se conservó.</translation>
    </message>
    <message>
        <source>line %1 has the same date, %2, and the later row stands</source>
        <translation>la línea %1 tiene la misma fecha, %2, y vale la fila posterior</translation>
    </message>
    <message>
        <source>No row can be read. In the first, %1.</source>
        <comment>%1 is why it was dropped, worded to follow a colon</comment>
        <translation>No se puede leer ninguna fila. En la primera: %1.</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 more notes, which are not listed.</source>
        <extracomment>Singular: &quot;There is %1 more note, which is not listed.&quot;</extracomment>
        <translation>
            <numerusform>Hay %1 nota más, que no se muestra.</numerusform>
            <numerusform>Hay %1 notas más, que no se muestran.</numerusform>
        </translation>
    </message>
    <message>
        <source>+DI and −DI are equal, so there is no trend.</source>
        <translation>+DI y −DI son iguales, así que no hay tendencia.</translation>
    </message>
    <message>
        <source>The price did not come back to its average.</source>
        <translation>El precio no volvió a su media.</translation>
    </message>
    <message>
        <source>The bar before had already closed across the average, against the trend.</source>
        <translation>La barra anterior ya había cerrado al otro lado de la media, contra la tendencia.</translation>
    </message>
    <message>
        <source>ADX was not above %1 and rising, with the same side&apos;s DI on top, in the last %2 bars.</source>
        <translation>El ADX no estuvo por encima de %1 y subiendo, con el DI del mismo lado arriba, en las últimas %2 barras.</translation>
    </message>
    <message>
        <source>Filtered out: ADX is %1, not from %2 to %3.</source>
        <translation>No pasa el filtro: el ADX es %1, y no está entre %2 y %3.</translation>
    </message>
    <message>
        <source>Filtered out: the close is on the other side of its average.</source>
        <translation>No pasa el filtro: el cierre está al otro lado de su media.</translation>
    </message>
    <message>
        <source>Filtered out: the other side&apos;s DI is on top.</source>
        <translation>No pasa el filtro: el DI del otro lado está arriba.</translation>
    </message>
    <message>
        <source>The trigger has not been passed yet.</source>
        <translation>Aún no se ha cruzado el precio de entrada.</translation>
    </message>
    <message>
        <source>It was not triggered, and lapsed on %1.</source>
        <translation>No se activó, y caducó el %1.</translation>
    </message>
    <message>
        <source>It was triggered, and stands at %1 times the risk.</source>
        <translation>Se activó, y va en %1 veces el riesgo.</translation>
    </message>
    <message>
        <source>It was triggered, and stopped on %1 at %2 times the risk.</source>
        <translation>Se activó, y saltó el stop el %1, en %2 veces el riesgo.</translation>
    </message>
    <message>
        <source>It was triggered, and %1 bars on stood at %2 times the risk.</source>
        <translation>Se activó, y %1 barras después iba en %2 veces el riesgo.</translation>
    </message>
    <message>
        <source>It passes the filters: ADX is %1, the close %2 and the average %3.</source>
        <translation>Pasa los filtros: el ADX es %1; el cierre, %2, y la media, %3.</translation>
    </message>
    <message>
        <source>ADX was %1 and rising on %2.</source>
        <translation>El ADX estaba en %1 y subiendo el %2.</translation>
    </message>
    <message>
        <source>+DI leads, and the low of %1 came down to the average, %2.</source>
        <translation>Domina +DI, y el mínimo de %1 bajó hasta la media, %2.</translation>
    </message>
    <message>
        <source>−DI leads, and the high of %1 came up to the average, %2.</source>
        <translation>Domina −DI, y el máximo de %1 subió hasta la media, %2.</translation>
    </message>
    <message>
        <source>No set-up.</source>
        <translation>Sin señal.</translation>
    </message>
    <message numerus="yes">
        <source>No set-up: it takes %1 bars to tell, and there are %2.</source>
        <extracomment>Singular: &quot;No set-up: it takes %1 bars to tell, and there is %2.&quot;</extracomment>
        <translation>
            <numerusform>Sin señal: hacen falta %1 barras para saberlo, y hay %2.</numerusform>
            <numerusform>Sin señal: hacen falta %1 barras para saberlo, y hay %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not an average.</source>
        <translation>%1 no es una media.</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a kind of Sudoku</comment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Killer</source>
        <comment>a kind of Sudoku</comment>
        <translation>Killer</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <comment>a kind of Sudoku</comment>
        <translation>Irregular</translation>
    </message>
    <message>
        <source>Killer jigsaw</source>
        <comment>a kind of Sudoku</comment>
        <translation>Killer irregular</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Killer diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>Killer diagonal</translation>
    </message>
    <message>
        <source>Jigsaw diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>Irregular diagonal</translation>
    </message>
    <message>
        <source>Killer jigsaw diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>Killer irregular diagonal</translation>
    </message>
    <message>
        <source>%1 %2×%2</source>
        <comment>a kind of Sudoku, and its size</comment>
        <translation>%1 %2×%2</translation>
    </message>
    <message>
        <source>This is a short link: its puzzle is on a server, and Parlor does not go online. Use the long link, or the puzzle&apos;s JSON.</source>
        <translation>Este es un enlace corto: su sudoku está en un servidor, y Parlor no se conecta a la red. Usa el enlace largo, o el JSON del sudoku.</translation>
    </message>
    <message>
        <source>This is too long for a puzzle: the limit is %1.</source>
        <translation>Esto es demasiado largo para un sudoku: el límite es %1.</translation>
    </message>
    <message>
        <source>Expected notes such as &quot;r1c2 notes 358&quot;, not %1.</source>
        <translation>Se esperaban notas como &quot;r1c2 notes 358&quot;, no %1.</translation>
    </message>
    <message>
        <source>The state should be %1 rows of %1 cells.</source>
        <translation>El estado debería tener %1 filas de %1 casillas.</translation>
    </message>
    <message>
        <source>The state changes the given digit in %1.</source>
        <translation>El estado cambia la cifra inicial de %1.</translation>
    </message>
    <message>
        <source>These %1 rows do not make grids of 9, and it is unclear which of the empty ones belong.</source>
        <translation>Estas %1 filas no forman cuadrículas de 9, y no está claro cuáles de las vacías cuentan.</translation>
    </message>
    <message>
        <source>A grid has 9 rows, but this one has %1.</source>
        <translation>Una cuadrícula tiene 9 filas, pero esta tiene %1.</translation>
    </message>
    <message>
        <source>A puzzle has 81 cells, but this line has %1.</source>
        <translation>Un sudoku tiene 81 casillas, pero esta línea tiene %1.</translation>
    </message>
    <message>
        <source>A row has 9 cells and a puzzle 81, but this line has %1.</source>
        <translation>Una fila tiene 9 casillas y un sudoku, 81, pero esta línea tiene %1.</translation>
    </message>
    <message>
        <source>A cell holds one digit or nothing, not %1.</source>
        <translation>Una casilla contiene una cifra o nada, no %1.</translation>
    </message>
    <message>
        <source>A cell holds a digit or a dot, not %1.</source>
        <translation>Una casilla contiene una cifra o un punto, no %1.</translation>
    </message>
    <message>
        <source>The link is cut off or damaged. Copy the whole of it.</source>
        <translation>El enlace está cortado o dañado. Cópialo entero.</translation>
    </message>
    <message>
        <source>The link holds too much: the limit is %1.</source>
        <translation>El enlace contiene demasiado: el límite es %1.</translation>
    </message>
    <message>
        <source>OpenSudoku&apos;s data versions 1 to %1 can be read, but this is %2.</source>
        <translation>Se pueden leer las versiones de datos 1 a %1 de OpenSudoku, pero esta es la %2.</translation>
    </message>
    <message>
        <source>A played game of version %1 has %2 fields, but this one has %3.</source>
        <translation>Una partida jugada de la versión %1 tiene %2 campos, pero esta tiene %3.</translation>
    </message>
    <message>
        <source>The played game is damaged at %1.</source>
        <translation>La partida jugada está dañada en %1.</translation>
    </message>
    <message>
        <source>A data attribute should hold 81 cells.</source>
        <translation>Un atributo data debería contener 81 casillas.</translation>
    </message>
    <message>
        <source>This tag is too long: the limit is %1.</source>
        <translation>Esta etiqueta es demasiado larga: el límite es %1.</translation>
    </message>
    <message>
        <source>This tag is not well-formed XML: %1.</source>
        <translation>Esta etiqueta no es XML bien formado: %1.</translation>
    </message>
    <message>
        <source>The file ends inside a tag.</source>
        <translation>El archivo termina dentro de una etiqueta.</translation>
    </message>
    <message>
        <source>This puzzle uses rules that Parlor does not play: %1.</source>
        <translation>Este sudoku usa reglas que Parlor no admite: %1.</translation>
    </message>
    <message>
        <source>column indexers</source>
        <translation>casillas índice de columna</translation>
    </message>
    <message>
        <source>Kropki difference dots</source>
        <translation>puntos Kropki de diferencia</translation>
    </message>
    <message>
        <source>disjoint groups</source>
        <translation>grupos disjuntos</translation>
    </message>
    <message>
        <source>entropic lines</source>
        <translation>líneas entrópicas</translation>
    </message>
    <message>
        <source>extra regions</source>
        <translation>regiones extra</translation>
    </message>
    <message>
        <source>given pencilmarks</source>
        <translation>notas dadas</translation>
    </message>
    <message>
        <source>little killer sums</source>
        <translation>sumas de little killer</translation>
    </message>
    <message>
        <source>maximum cells</source>
        <translation>casillas de máximo</translation>
    </message>
    <message>
        <source>minimum cells</source>
        <translation>casillas de mínimo</translation>
    </message>
    <message>
        <source>negative constraints</source>
        <translation>restricciones negativas</translation>
    </message>
    <message>
        <source>non-consecutive neighbours</source>
        <translation>vecinas no consecutivas</translation>
    </message>
    <message>
        <source>palindromes</source>
        <translation>palíndromos</translation>
    </message>
    <message>
        <source>Kropki ratio dots</source>
        <translation>puntos Kropki de razón</translation>
    </message>
    <message>
        <source>region sum lines</source>
        <translation>líneas de suma por región</translation>
    </message>
    <message>
        <source>renban lines</source>
        <translation>líneas renban</translation>
    </message>
    <message>
        <source>row indexers</source>
        <translation>casillas índice de fila</translation>
    </message>
    <message>
        <source>sandwich sums</source>
        <translation>sumas sándwich</translation>
    </message>
    <message>
        <source>slow thermometers</source>
        <translation>termómetros lentos</translation>
    </message>
    <message>
        <source>thermometers</source>
        <translation>termómetros</translation>
    </message>
    <message>
        <source>X-sums</source>
        <translation>sumas X</translation>
    </message>
    <message>
        <source>zipper lines</source>
        <translation>líneas de cremallera</translation>
    </message>
    <message>
        <source>a rule about consecutive digits</source>
        <translation>una regla sobre cifras consecutivas</translation>
    </message>
    <message>
        <source>a diagonal rule that is given only in words</source>
        <translation>una regla de diagonales dada solo con palabras</translation>
    </message>
    <message>
        <source>anti-king</source>
        <comment>a Sudoku rule</comment>
        <translation>antirrey</translation>
    </message>
    <message>
        <source>anti-knight</source>
        <comment>a Sudoku rule</comment>
        <translation>anticaballo</translation>
    </message>
    <message>
        <source>arrows</source>
        <comment>a Sudoku rule</comment>
        <translation>flechas</translation>
    </message>
    <message>
        <source>between lines</source>
        <comment>a Sudoku rule</comment>
        <translation>líneas entre extremos</translation>
    </message>
    <message>
        <source>clones</source>
        <comment>a Sudoku rule</comment>
        <translation>clones</translation>
    </message>
    <message>
        <source>even cells</source>
        <comment>a Sudoku rule</comment>
        <translation>casillas pares</translation>
    </message>
    <message>
        <source>fog</source>
        <comment>a Sudoku rule</comment>
        <translation>niebla</translation>
    </message>
    <message>
        <source>odd cells</source>
        <comment>a Sudoku rule</comment>
        <translation>casillas impares</translation>
    </message>
    <message>
        <source>quadruples</source>
        <comment>a Sudoku rule</comment>
        <translation>cuádruples</translation>
    </message>
    <message>
        <source>skyscrapers</source>
        <comment>a Sudoku rule</comment>
        <translation>rascacielos</translation>
    </message>
    <message>
        <source>German whispers</source>
        <comment>a Sudoku rule</comment>
        <translation>susurros alemanes</translation>
    </message>
    <message>
        <source>XV</source>
        <comment>a Sudoku rule</comment>
        <translation>XV</translation>
    </message>
    <message>
        <source>This is a Sukaku: its candidates are clues, which Parlor does not play.</source>
        <translation>Esto es un Sukaku: sus candidatos son las pistas, y Parlor no lo admite.</translation>
    </message>
    <message>
        <source>This line is too long: the limit is %1.</source>
        <translation>Esta línea es demasiado larga: el límite es %1.</translation>
    </message>
    <message>
        <source>There is no Sudoku here: expected 81 cells on a line, or 9 rows of 9.</source>
        <translation>Aquí no hay un sudoku: se esperaban 81 casillas en una línea, o 9 filas de 9.</translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <translation>No hay nada que leer: está vacío.</translation>
    </message>
    <message>
        <source>This is not a puzzle: %1.</source>
        <translation>Esto no es un sudoku: %1.</translation>
    </message>
    <message>
        <source>More than %1 items are not puzzles. %2</source>
        <translation>Más de %1 elementos no son sudokus. %2</translation>
    </message>
    <message>
        <source>This puzzle has the clue %1, where Parlor can play only a number from 1 to %2.</source>
        <translation>Este sudoku tiene el dato %1, donde Parlor solo admite un número de 1 a %2.</translation>
    </message>
    <message>
        <source>The grid should have %1 rows of %1 cells.</source>
        <translation>La cuadrícula debería tener %1 filas de %1 casillas.</translation>
    </message>
    <message>
        <source>The cell %1 is not on the board.</source>
        <translation>La casilla %1 no está en el tablero.</translation>
    </message>
    <message>
        <source>lines or marks that the setter drew</source>
        <translation>líneas o marcas dibujadas por el autor</translation>
    </message>
    <message>
        <source>overlapping cages</source>
        <translation>jaulas superpuestas</translation>
    </message>
    <message>
        <source>cages in which digits repeat</source>
        <translation>jaulas en las que se repiten cifras</translation>
    </message>
    <message>
        <source>a board without regions</source>
        <translation>un tablero sin regiones</translation>
    </message>
    <message>
        <source>cells that are in no region</source>
        <translation>casillas que no están en ninguna región</translation>
    </message>
    <message>
        <source>A Solo id cannot hold %1.</source>
        <translation>Un id de Solo no puede contener %1.</translation>
    </message>
    <message>
        <source>This Solo id has more than its board&apos;s %1 cells.</source>
        <translation>Este id de Solo tiene más que las %1 casillas de su tablero.</translation>
    </message>
    <message>
        <source>This Solo id has only %1 of its board&apos;s %2 cells.</source>
        <translation>Este id de Solo tiene solo %1 de las %2 casillas de su tablero.</translation>
    </message>
    <message>
        <source>The walls in this Solo id do not fit its board.</source>
        <translation>Las paredes de este id de Solo no encajan en su tablero.</translation>
    </message>
    <message>
        <source>The cage of r%1c%2 has two sums.</source>
        <translation>La jaula de f%1c%2 tiene dos sumas.</translation>
    </message>
    <message>
        <source>Solo has no rule called %1.</source>
        <translation>El programa Solo no tiene ninguna regla llamada %1.</translation>
    </message>
    <message>
        <source>The given in %1 is too large for a board of %2.</source>
        <translation>La cifra inicial de %1 es demasiado grande para un tablero de %2.</translation>
    </message>
    <message numerus="yes">
        <source>A Solo id of this kind has %1 parts after its colon, but this one has %2.</source>
        <extracomment>Singular: &quot;A Solo id of this kind has %1 part after its colon, but this one has %2.&quot;</extracomment>
        <translation>
            <numerusform>Un id de Solo de este tipo tiene %1 parte tras los dos puntos, pero este tiene %2.</numerusform>
            <numerusform>Un id de Solo de este tipo tiene %1 partes tras los dos puntos, pero este tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>Supón que %1 es %2.</translation>
    </message>
    <message>
        <source>Then %1 must be %2, its only other candidate.</source>
        <translation>Entonces %1 debe ser %2, el único candidato que le queda.</translation>
    </message>
    <message>
        <source>As %1 is %2, it cannot also be %3.</source>
        <translation>Como %1 es %2, no puede ser también %3.</translation>
    </message>
    <message>
        <source>Then %1 cannot be %2, or its cage would have the wrong sum.</source>
        <translation>Entonces %1 no puede ser %2, o su jaula no daría la suma.</translation>
    </message>
    <message>
        <source>Now suppose instead that %1 is %2.</source>
        <translation>Ahora supón, en cambio, que %1 es %2.</translation>
    </message>
    <message>
        <source>Start at %1, and see what follows if it is not %2.</source>
        <translation>Empieza en %1, y mira qué ocurre si no es %2.</translation>
    </message>
    <message>
        <source>Look at where %1 can go in %2.</source>
        <translation>Mira dónde puede ir el %1 en %2.</translation>
    </message>
    <message>
        <source>The chain has come back to its start, so in each of its links exactly one end is true. A candidate that clashes with both ends of a link cannot be right.</source>
        <translation>La cadena ha vuelto a su inicio, así que en cada eslabón es cierto exactamente un extremo. Un candidato que choca con los dos extremos de un eslabón no puede ser correcto.</translation>
    </message>
    <message>
        <source>So either %1 is %2, or else %3 is %4. A candidate that clashes with both cannot be right.</source>
        <translation>Así que o %1 es %2, o %3 es %4. Un candidato que choca con ambos no puede ser correcto.</translation>
    </message>
    <message>
        <source>Try each candidate of %1 in turn.</source>
        <translation>Prueba uno a uno los candidatos de %1.</translation>
    </message>
    <message>
        <source>Try each place for %1 in %2 in turn.</source>
        <translation>Prueba uno a uno los sitios del %1 en %2.</translation>
    </message>
    <message>
        <source>One of those suppositions must be true, and with each of them %1 is %2.</source>
        <translation>Una de esas suposiciones debe ser cierta, y con todas ellas %1 es %2.</translation>
    </message>
    <message>
        <source>One of those suppositions must be true, and with each of them %1 cannot be %2.</source>
        <translation>Una de esas suposiciones debe ser cierta, y con ninguna de ellas puede %1 ser %2.</translation>
    </message>
    <message>
        <source>But that leaves no digit for %1.</source>
        <translation>Pero eso deja a %1 sin ninguna cifra.</translation>
    </message>
    <message>
        <source>But that leaves no place for %1 in %2.</source>
        <translation>Pero eso deja al %1 sin sitio en %2.</translation>
    </message>
    <message>
        <source>Then %1 must be %2, the last candidate that it has.</source>
        <translation>Entonces %1 debe ser %2, su último candidato.</translation>
    </message>
    <message>
        <source>Then %2 cannot go in %3, and its last place is %1.</source>
        <translation>Entonces el %2 no puede ir en %3, y su último sitio es %1.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2, and fill in what follows.</source>
        <translation>Supón que %1 es %2, y rellena lo que se deduce.</translation>
    </message>
    <message>
        <source>That leaves a choice. Try %2 in %1 first, and fill in what follows.</source>
        <translation>Ahora hay que elegir. Prueba primero el %2 en %1, y rellena lo que se deduce.</translation>
    </message>
    <message>
        <source>Go back to the last choice that is still open, and try %2 in %1.</source>
        <translation>Vuelve a la última elección que sigue abierta, y prueba el %2 en %1.</translation>
    </message>
    <message>
        <source>Try a candidate of %1, and follow it to a dead end.</source>
        <translation>Prueba un candidato de %1, y síguelo hasta una contradicción.</translation>
    </message>
    <message>
        <source>Every choice has led to a dead end, so %1 cannot be %2.</source>
        <translation>Todas las opciones han llevado a una contradicción, así que %1 no puede ser %2.</translation>
    </message>
    <message>
        <source>The supposition has led to a dead end, so %1 cannot be %2.</source>
        <translation>La suposición ha llevado a una contradicción, así que %1 no puede ser %2.</translation>
    </message>
    <message>
        <source>Then %1 must be %2, because %3 has no other place for that digit.</source>
        <comment>%3 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>Entonces %1 debe ser %2, porque en %3 no hay otro sitio para esa cifra.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose that none of %1 is %2.</source>
        <extracomment>Singular: &quot;Suppose that %1 is not %2.&quot;</extracomment>
        <translation>
            <numerusform>Supón que %1 no es %2.</numerusform>
            <numerusform>Supón que ninguna de %1 es %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %1 cannot be %2, because %3 already has that digit.</source>
        <extracomment>Singular: &quot;Then %1 cannot be %2, because %3 already has that digit.&quot;</extracomment>
        <translation>
            <numerusform>Entonces %1 no puede ser %2, porque esa cifra ya está en %3.</numerusform>
            <numerusform>Entonces %1 no pueden ser %2, porque esa cifra ya está en %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %1 cannot be %2, because that digit is in a cell that they see.</source>
        <extracomment>Singular: &quot;Then %1 cannot be %2, because that digit is in a cell that it sees.&quot;</extracomment>
        <translation>
            <numerusform>Entonces %1 no puede ser %2, porque ve una casilla con esa cifra.</numerusform>
            <numerusform>Entonces %1 no pueden ser %2, porque ven una casilla con esa cifra.</numerusform>
        </translation>
    </message>
    <message>
        <source>One cell in %1 can take only one digit.</source>
        <translation>Una casilla de %1 solo admite una cifra.</translation>
    </message>
    <message>
        <source>Every digit but one has been ruled out of %1.</source>
        <translation>En %1 se han descartado todas las cifras menos una.</translation>
    </message>
    <message>
        <source>Between them, the row, column and box of %1 hold every digit but one.</source>
        <translation>Entre la fila, la columna y la caja de %1 están todas las cifras menos una.</translation>
    </message>
    <message>
        <source>Between them, the cells that %1 sees hold every digit but one.</source>
        <translation>Entre las casillas que ve %1 están todas las cifras menos una.</translation>
    </message>
    <message>
        <source>Only one cell of %1 is empty, and only one digit is missing.</source>
        <translation>Solo hay una casilla vacía en %1, y solo falta una cifra.</translation>
    </message>
    <message>
        <source>One digit has only one place left in %1.</source>
        <translation>A una cifra solo le queda un sitio en %1.</translation>
    </message>
    <message>
        <source>The %2 of %1 must go somewhere, and it has been ruled out of every empty cell but one.</source>
        <translation>El %2 de %1 tiene que ir en algún sitio, y está descartado en todas las casillas vacías menos una.</translation>
    </message>
    <message>
        <source>The %2 of %1 must go somewhere, and every empty cell but one already has that digit in its row, column or box.</source>
        <translation>El %2 de %1 tiene que ir en algún sitio, y todas las casillas vacías menos una ya tienen esa cifra en su fila, su columna o su caja.</translation>
    </message>
    <message>
        <source>The %2 of %1 must go somewhere, and every empty cell but one already sees that digit.</source>
        <translation>El %2 de %1 tiene que ir en algún sitio, y todas las casillas vacías menos una ya ven esa cifra.</translation>
    </message>
    <message>
        <source>In %1, %2 can go only in %3. A cell that sees all of those cannot be %2, whichever of them it is.</source>
        <translation>En %1, el %2 solo puede ir en %3. Una casilla que las vea todas no puede ser %2, vaya en la que vaya.</translation>
    </message>
    <message>
        <source>In %1, %2 can go only in %3. Those cells also lie in %4, so no other cell there can be %2.</source>
        <translation>En %1, el %2 solo puede ir en %3. Esas casillas también están en %4, así que ninguna otra de ahí puede ser %2.</translation>
    </message>
    <message>
        <source>Look at where the regions cross the edge of %1.</source>
        <translation>Mira dónde cruzan las regiones el borde de %1.</translation>
    </message>
    <message>
        <source>In %1, look for %2 cells that have only %2 candidates between them.</source>
        <translation>En %1, busca %2 casillas que entre todas tengan solo %2 candidatos.</translation>
    </message>
    <message>
        <source>Cells %1 can hold only %2. They use those digits up, so no other cell of %3 can have them.</source>
        <translation>Las casillas %1 solo pueden contener %2. Agotan esas cifras, así que ninguna otra casilla de %3 puede tenerlas.</translation>
    </message>
    <message>
        <source>In %1, look for %2 digits that have only %2 places between them.</source>
        <translation>En %1, busca %2 cifras que entre todas tengan solo %2 sitios.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They fill those cells, which leaves no room for any other digit.</source>
        <translation>En %1, las cifras %2 solo caben en %3. Llenan esas casillas, y no dejan sitio a ninguna otra cifra.</translation>
    </message>
    <message>
        <source>In each of %1, the digit %2 can go only in %3. No two of them can use the same column, so those %4 rows give each of those %4 columns its %2. No other cell in those columns can be %2.</source>
        <translation>En %1, la cifra %2 solo puede ir en %3. No hay dos que puedan usar la misma columna, así que esas %4 filas dan su %2 a cada una de esas %4 columnas. Ninguna otra casilla de esas columnas puede ser %2.</translation>
    </message>
    <message>
        <source>In each of %1, the digit %2 can go only in %3. No two of them can use the same row, so those %4 columns give each of those %4 rows its %2. No other cell in those rows can be %2.</source>
        <translation>En %1, la cifra %2 solo puede ir en %3. No hay dos que puedan usar la misma fila, así que esas %4 columnas dan su %2 a cada una de esas %4 filas. Ninguna otra casilla de esas filas puede ser %2.</translation>
    </message>
    <message>
        <source>Cell %1 is %2.</source>
        <translation>La casilla %1 es %2.</translation>
    </message>
    <message>
        <source>If it is %1, then %2 is %3.</source>
        <translation>Si es %1, entonces %2 es %3.</translation>
    </message>
    <message>
        <source>So %1 is %2, and no cell that sees each of them can be.</source>
        <translation>Así que %1 es %2, y ninguna casilla que las vea todas puede serlo.</translation>
    </message>
    <message>
        <source>Look at %1, and at the cells with two candidates that it sees.</source>
        <translation>Mira %1 y las casillas de dos candidatos que ve.</translation>
    </message>
    <message>
        <source>Look at %1 together with %2.</source>
        <translation>Mira %1 junto con %2.</translation>
    </message>
    <message>
        <source>Cells %1 can hold only %2, and none of those can be in two of them. So each digit is there exactly once, and not in a cell that sees all its places.</source>
        <translation>Las casillas %1 solo pueden contener %2, y ninguna de esas cifras puede estar en dos de ellas. Así que cada cifra está ahí exactamente una vez, y no en una casilla que vea todos sus sitios.</translation>
    </message>
    <message>
        <source>Cell %1 is %2 or %3. If it is %2, then %4 are left with just %5, one each. Either way %3 is in %6, and no cell that sees each of them can be %3.</source>
        <translation>La casilla %1 es %2 o %3. Si es %2, a %4 solo les quedan %5, una cifra a cada una. En ambos casos el %3 está en %6, y ninguna casilla que las vea todas puede ser %3.</translation>
    </message>
    <message>
        <source>Of the four, only %1 can take another digit, so it must.</source>
        <translation>De las cuatro, solo %1 admite otra cifra, así que debe llevarla.</translation>
    </message>
    <message>
        <source>So %1 is %2. Together with %3, that uses up %4 in %5.</source>
        <translation>Así que %1 es %2. Junto con %3, eso agota %4 en %5.</translation>
    </message>
    <message>
        <source>In %1, %2 must go in %3, so neither of those can be %4.</source>
        <translation>En %1, el %2 debe ir en %3, así que ninguna de las dos puede ser %4.</translation>
    </message>
    <message>
        <source>Look for a rectangle of cells that can all be %1.</source>
        <translation>Busca un rectángulo de casillas que admitan todas %1.</translation>
    </message>
    <message>
        <source>If %1 held only %2, the two digits could swap and the puzzle would have two solutions.</source>
        <translation>Si %1 solo contuvieran %2, las dos cifras podrían intercambiarse y el sudoku tendría dos soluciones.</translation>
    </message>
    <message>
        <source>Nearly every empty cell has two candidates. Look at the exception.</source>
        <translation>Casi todas las casillas vacías tienen dos candidatos. Mira la excepción.</translation>
    </message>
    <message>
        <source>Without %1 in %2, every empty cell would have two candidates, and every candidate two places in each row, column and box. You could then swap each digit for its cell&apos;s other one, and get a second solution. The puzzle has only one, so %3 is %1.</source>
        <translation>Sin el %1 en %2, cada casilla vacía tendría dos candidatos, y cada candidato, dos sitios en cada fila, columna y caja. Entonces podrías cambiar cada cifra por la otra de su casilla y obtener una segunda solución. El sudoku solo tiene una, así que %3 es %1.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <comment>%1 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>Fíjate en %1.</translation>
    </message>
    <message>
        <source>Every row, column and region holds the same digits. The shaded regions cover %1, except that they miss %2 and stick out at %3. So the cells that they miss hold the same digits as the cells that stick out. A digit that fits in only one of the two groups is in neither.</source>
        <comment>%1 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>Todas las filas, columnas y regiones contienen las mismas cifras. Las regiones sombreadas cubren %1, salvo que dejan fuera %2 y sobresalen en %3. Así que las casillas que dejan fuera contienen las mismas cifras que las que sobresalen. Una cifra que solo cabe en uno de los dos grupos no está en ninguno.</translation>
    </message>
    <message>
        <source>When a row, column or box has one empty cell, that cell takes the one digit that is missing.</source>
        <translation>Cuando una fila, columna o caja tiene una sola casilla vacía, esa casilla lleva la única cifra que falta.</translation>
    </message>
    <message>
        <source>Every row, column and box needs every digit. Pick a digit, and cross off the cells that already have it in their row, column or box. If one cell is left, the digit goes there.</source>
        <translation>Cada fila, columna y caja necesita todas las cifras. Elige una cifra y tacha las casillas que ya la tienen en su fila, su columna o su caja. Si queda una sola casilla, la cifra va ahí.</translation>
    </message>
    <message>
        <source>A cell&apos;s candidates are the digits that are not yet in its row, column or box. If only one is left, that is the cell&apos;s digit.</source>
        <translation>Los candidatos de una casilla son las cifras que aún no están en su fila, su columna ni su caja. Si solo queda uno, esa es la cifra de la casilla.</translation>
    </message>
    <message>
        <source>A cage&apos;s digits all differ and add up to its small number. Some sums can be made in very few ways: two cells make 4 only as 1+3. A digit that is in none of the ways is ruled out.</source>
        <translation>Las cifras de una jaula son todas distintas y suman su número pequeño. Algunas sumas se logran de muy pocas maneras: dos casillas solo suman 4 como 1+3. Una cifra que no está en ninguna combinación se descarta.</translation>
    </message>
    <message>
        <source>The digits 1 to 9 add up to 45, and so does every row, column and box. If the cages fill one but for a single cell, or stick out by a single cell, subtraction gives that cell&apos;s digit.</source>
        <translation>Las cifras del 1 al 9 suman 45, y lo mismo cada fila, columna y caja. Si las jaulas llenan una salvo por una casilla, o sobresalen en una sola casilla, una resta da la cifra de esa casilla.</translation>
    </message>
    <message>
        <source>If a box&apos;s places for a digit all lie in one row or column, that line gets the digit from this box. The rest of the line cannot have it.</source>
        <translation>Si todos los sitios de una cifra en una caja están en una misma fila o columna, esa línea recibe la cifra de esta caja. El resto de la línea no puede tenerla.</translation>
    </message>
    <message>
        <source>If a line&apos;s places for a digit all lie in one box, that box gets the digit from this line. The rest of the box cannot have it.</source>
        <translation>Si todos los sitios de una cifra en una línea están en una misma caja, esa caja recibe la cifra de esta línea. El resto de la caja no puede tenerla.</translation>
    </message>
    <message>
        <source>Two cells see each other if they cannot hold the same digit. If a cell sees every place that some row, column or region has for a digit, it cannot take that digit: none of those places would be left.</source>
        <translation>Dos casillas se ven si no pueden contener la misma cifra. Si una casilla ve todos los sitios que una fila, columna o región tiene para una cifra, no puede llevar esa cifra: no quedaría ninguno de esos sitios.</translation>
    </message>
    <message>
        <source>If every way to make a cage&apos;s sum uses some digit, that digit is in the cage. A cell outside that sees all its places in the cage cannot have it.</source>
        <translation>Si todas las combinaciones que dan la suma de una jaula usan cierta cifra, esa cifra está en la jaula. Una casilla de fuera que vea todos sus sitios en la jaula no puede tenerla.</translation>
    </message>
    <message>
        <source>If two cells of a row, column or box have the same two candidates and no others, they take one each. No other cell there can have either.</source>
        <translation>Si dos casillas de una fila, columna o caja tienen los mismos dos candidatos y ninguno más, cada una lleva uno. Ninguna otra casilla de ahí puede tenerlos.</translation>
    </message>
    <message>
        <source>If two digits can go only in the same two cells of a row, column or box, they fill those cells. Any other candidates in the two cells are ruled out.</source>
        <translation>Si dos cifras solo pueden ir en las mismas dos casillas de una fila, columna o caja, llenan esas casillas. Los demás candidatos de las dos se descartan.</translation>
    </message>
    <message>
        <source>If three cells of a row, column or box have only three candidates between them, they use all three. Each cell need not have all of them. No other cell there can have those digits.</source>
        <translation>Si tres casillas de una fila, columna o caja tienen solo tres candidatos entre todas, usan los tres. No hace falta que cada una los tenga todos. Ninguna otra casilla de ahí puede tener esas cifras.</translation>
    </message>
    <message>
        <source>If three digits have only three cells between them in a row, column or box, they fill those cells. Any other candidates in the three cells are ruled out.</source>
        <translation>Si tres cifras tienen solo tres casillas entre todas en una fila, columna o caja, llenan esas casillas. Los demás candidatos de las tres se descartan.</translation>
    </message>
    <message>
        <source>Some rows hold the same digits as the same number of regions. Where the regions nearly cover the rows, the cells that they miss must hold the same digits as the cells that stick out. Columns work too.</source>
        <translation>Unas cuantas filas contienen las mismas cifras que otras tantas regiones. Donde las regiones casi cubren las filas, las casillas que dejan fuera deben contener las mismas cifras que las que sobresalen. También vale con columnas.</translation>
    </message>
    <message>
        <source>Take the cages that lie wholly in a row, column or box away from 45. The cells that are left over, the innies, must make the rest, like a cage that was not drawn.</source>
        <translation>Resta de 45 las jaulas que están enteras dentro de una fila, columna o caja. Las casillas que sobran, las innies, deben sumar el resto, como una jaula sin dibujar.</translation>
    </message>
    <message>
        <source>Add up all the cages that cover a row, column or box, and take away 45. The cells that stick out, the outies, must make what is left.</source>
        <translation>Suma todas las jaulas que cubren una fila, columna o caja, y resta 45. Las casillas que sobresalen, las outies, deben sumar lo que queda.</translation>
    </message>
    <message>
        <source>Try each way to make a cage&apos;s sum. A way is ruled out if it takes digits that a nearby cell or cage cannot do without, or lacks a digit that has no place outside the cage.</source>
        <translation>Prueba cada combinación que da la suma de una jaula. Se descarta si usa cifras imprescindibles para una casilla o jaula cercana, o si le falta una cifra que no tiene sitio fuera de la jaula.</translation>
    </message>
    <message>
        <source>When cages miss some cells of a row, column or box and also stick out of it, the rule of 45 gives the difference between the two groups. A candidate that cannot make that difference is ruled out.</source>
        <translation>Cuando las jaulas dejan fuera casillas de una fila, columna o caja y además sobresalen de ella, la regla del 45 da la diferencia entre los dos grupos. Un candidato que no puede dar esa diferencia se descarta.</translation>
    </message>
    <message>
        <source>Find two rows in which a digit can go only in the same two columns. One row puts it in the first column and the other row in the second, so no other cell of those columns can have it. Rows and columns may change parts.</source>
        <translation>Busca dos filas en las que una cifra solo pueda ir en las mismas dos columnas. Una fila la pone en la primera columna y la otra en la segunda, así que ninguna otra casilla de esas columnas puede tenerla. Filas y columnas pueden cambiar de papel.</translation>
    </message>
    <message>
        <source>This is an X-Wing with three rows. If their places for a digit all lie in three columns, each column gets the digit from one of those rows, and its other cells cannot have it.</source>
        <translation>Es un X-Wing con tres filas. Si todos sus sitios para una cifra están en tres columnas, cada columna recibe la cifra de una de esas filas, y sus demás casillas no pueden tenerla.</translation>
    </message>
    <message>
        <source>Find two parallel lines that each have two places for a digit, with one pair of ends side by side. Those two ends cannot both have the digit, so one of the far ends has it. A cell that sees both far ends cannot.</source>
        <translation>Busca dos líneas paralelas con dos sitios cada una para una cifra, y con un par de extremos alineados. Esos dos extremos no pueden tener ambos la cifra, así que la tiene uno de los extremos lejanos. Una casilla que vea los dos lejanos no puede tenerla.</translation>
    </message>
    <message>
        <source>Find a row and a column that each have two places for a digit, with one end of each in the same box. Those ends cannot both have the digit, so one of the far ends has it. A cell that sees both far ends cannot.</source>
        <translation>Busca una fila y una columna con dos sitios cada una para una cifra, y con un extremo de cada una en la misma caja. Esos extremos no pueden tener ambos la cifra, así que la tiene uno de los extremos lejanos. Una casilla que vea los dos lejanos no puede tenerla.</translation>
    </message>
    <message>
        <source>This is a skyscraper in which one of the two pairs of places is in a box. The near ends see each other, so one of the far ends has the digit. A cell that sees both far ends cannot.</source>
        <translation>Es un rascacielos en el que uno de los dos pares de sitios está en una caja. Los extremos cercanos se ven, así que uno de los lejanos tiene la cifra. Una casilla que vea los dos lejanos no puede tenerla.</translation>
    </message>
    <message>
        <source>Find a cell with two candidates, X and Y, that sees one cell with X and Z, and another with Y and Z. Whichever it takes, one of those two becomes Z. A cell that sees both cannot be Z.</source>
        <translation>Busca una casilla con dos candidatos, X e Y, que vea una casilla con X y Z, y otra con Y y Z. Lleve el que lleve, una de esas dos será Z. Una casilla que vea ambas no puede ser Z.</translation>
    </message>
    <message>
        <source>Find a box whose places for a digit lie in one row and one column. If the digit is not in that row, it is in that column. Joined to a line with two places for the digit, this works like a skyscraper.</source>
        <translation>Busca una caja cuyos sitios para una cifra estén en una fila y una columna. Si la cifra no está en esa fila, está en esa columna. Unida a una línea con dos sitios para la cifra, funciona como un rascacielos.</translation>
    </message>
    <message>
        <source>Cells that share a box and a line can act as one place for a digit. With such a group as one of its ends, a skyscraper or kite works as before.</source>
        <translation>Las casillas que comparten caja y línea pueden actuar como un solo sitio para una cifra. Con un grupo así en uno de sus extremos, un rascacielos o una cometa funciona igual.</translation>
    </message>
    <message>
        <source>This is an XY-Wing whose middle cell may also be Z. One of the three cells is then Z, so a cell that sees all three cannot be.</source>
        <translation>Es un XY-Wing cuya casilla central también puede ser Z. Entonces una de las tres casillas es Z, así que una casilla que vea las tres no puede serlo.</translation>
    </message>
    <message>
        <source>Four cells in two rows, two columns and two boxes cannot hold just two digits: you could swap them, and get a second solution. So one of the four must take some other digit.</source>
        <translation>Cuatro casillas en dos filas, dos columnas y dos cajas no pueden contener solo dos cifras: podrías intercambiarlas y obtener una segunda solución. Así que una de las cuatro debe llevar otra cifra.</translation>
    </message>
    <message>
        <source>If four cells of a row, column or box have only four candidates between them, they use all four. No other cell there can have those digits.</source>
        <translation>Si cuatro casillas de una fila, columna o caja tienen solo cuatro candidatos entre todas, usan los cuatro. Ninguna otra casilla de ahí puede tener esas cifras.</translation>
    </message>
    <message>
        <source>This is an X-Wing with four rows. If their places for a digit all lie in four columns, the other cells of those columns cannot have it.</source>
        <translation>Es un X-Wing con cuatro filas. Si todos sus sitios para una cifra están en cuatro columnas, las demás casillas de esas columnas no pueden tenerla.</translation>
    </message>
    <message>
        <source>If four digits have only four cells between them in a row, column or box, they fill those cells. Any other candidates in the four cells are ruled out.</source>
        <translation>Si cuatro cifras tienen solo cuatro casillas entre todas en una fila, columna o caja, llenan esas casillas. Los demás candidatos de las cuatro se descartan.</translation>
    </message>
    <message>
        <source>Find three cells of one row, column or box with four candidates between them, and a cell with just two of those. If it takes the first, the three must use all the rest. Either way the second digit is among the four cells.</source>
        <translation>Busca tres casillas de una fila, columna o caja con cuatro candidatos entre todas, y una casilla con solo dos de ellos. Si esta lleva el primero, las tres deben usar todos los demás. En ambos casos, la segunda cifra está entre las cuatro casillas.</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, and each candidate two places in each row, column and box, there would be two solutions or none. The one extra candidate that prevents this must be true.</source>
        <translation>Si cada casilla vacía tuviera dos candidatos, y cada candidato dos sitios en cada fila, columna y caja, habría dos soluciones o ninguna. El único candidato de más que lo impide debe ser cierto.</translation>
    </message>
    <message>
        <source>Follow one digit. Where it has two places, ruling out one forces the other; that rules out every place that it sees; and so on. If the first place is wrong the last is right, so a cell that sees both cannot have the digit.</source>
        <translation>Sigue una cifra. Donde tiene dos sitios, descartar uno fuerza el otro; eso descarta todos los sitios que este ve, y así sucesivamente. Si el primer sitio es falso, el último es cierto, así que una casilla que vea ambos no puede tener la cifra.</translation>
    </message>
    <message>
        <source>This is a WXYZ-Wing with one more cell: four cells with five candidates between them, and a cell with just two of those.</source>
        <translation>Es un WXYZ-Wing con una casilla más: cuatro casillas con cinco candidatos entre todas, y una casilla con solo dos de ellos.</translation>
    </message>
    <message>
        <source>Go from one cell with two candidates to the next. If the first is not some digit, each forces the next, until the last is that digit. A cell that sees both ends cannot have it.</source>
        <translation>Ve de una casilla de dos candidatos a la siguiente. Si la primera no es cierta cifra, cada una fuerza la siguiente, hasta que la última es esa cifra. Una casilla que vea ambos extremos no puede tenerla.</translation>
    </message>
    <message>
        <source>Suppose that a candidate is false. That forces another, which rules out a third, and so on, through cells and digits alike. The first or the last must be true, so whatever clashes with both is false.</source>
        <translation>Supón que un candidato es falso. Eso fuerza otro, que descarta un tercero, y así sucesivamente, tanto por casillas como por cifras. El primero o el último debe ser cierto, así que lo que choque con ambos es falso.</translation>
    </message>
    <message>
        <source>Suppose that a digit goes in some cell, and follow that digit alone. If some row, column or box is left with no place for it, the supposition was wrong.</source>
        <translation>Supón que una cifra va en cierta casilla, y sigue solo esa cifra. Si alguna fila, columna o caja se queda sin sitio para ella, la suposición era falsa.</translation>
    </message>
    <message>
        <source>Try each candidate of one cell, and follow a chain from each. One of them is right, so whatever they all lead to is certain.</source>
        <translation>Prueba cada candidato de una casilla, y sigue una cadena desde cada uno. Uno es el correcto, así que aquello a lo que llevan todos es seguro.</translation>
    </message>
    <message>
        <source>Try each place for a digit in one row, column or box, and follow a chain from each. One of them is right, so whatever they all lead to is certain.</source>
        <translation>Prueba cada sitio de una cifra en una fila, columna o caja, y sigue una cadena desde cada uno. Uno es el correcto, así que aquello a lo que llevan todos es seguro.</translation>
    </message>
    <message>
        <source>Suppose that a candidate is true, and fill in every single that follows. If a cell is left with no digit, or a digit with no place, the candidate was false.</source>
        <translation>Supón que un candidato es cierto, y rellena todos los únicos que se deducen. Si una casilla se queda sin cifra, o una cifra sin sitio, el candidato era falso.</translation>
    </message>
    <message>
        <source>When a supposition leads to no dead end by itself, make a second choice within it, and try every option. If they all fail, the first supposition was false.</source>
        <translation>Cuando una suposición no lleva por sí sola a una contradicción, haz una segunda elección dentro de ella y prueba todas las opciones. Si todas fallan, la primera suposición era falsa.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Write %1 in %2.</source>
        <translation>Escribe %1 en %2.</translation>
    </message>
    <message>
        <source>Rule out %1 in %2.</source>
        <translation>Descarta %1 en %2.</translation>
    </message>
    <message>
        <source>The cage of %1 adds up to %2.</source>
        <translation>La jaula de %1 suma %2.</translation>
    </message>
    <message>
        <source>The digits of %1 add up to %2.</source>
        <translation>Las cifras de %1 suman %2.</translation>
    </message>
    <message>
        <source>The cages that lie wholly or mostly in there add up to %1. They miss %2, and they stick out at %3. So the part that they miss, less the part that sticks out, is %4.</source>
        <translation>Las jaulas que están ahí del todo o en su mayor parte suman %1. Dejan fuera %2 y sobresalen en %3. Así que lo que dejan fuera, menos lo que sobresale, es %4.</translation>
    </message>
    <message>
        <source>The cages that lie wholly in there add up to %1, which leaves %2 for %3.</source>
        <translation>Las jaulas que están ahí enteras suman %1, lo que deja %2 para %3.</translation>
    </message>
    <message>
        <source>The cages that cover them add up to %1. The extra %2 must be where they stick out, in %3.</source>
        <translation>Las jaulas que las cubren suman %1. El exceso, %2, debe estar donde sobresalen, en %3.</translation>
    </message>
    <message>
        <source>With the digits that are already there, that leaves %1 for %2.</source>
        <translation>Con las cifras que ya hay, eso deja %1 para %2.</translation>
    </message>
    <message>
        <source>Every way to make that uses the digit %1, so %2 is %1. No cell that sees all of those can be %1.</source>
        <translation>Todas las combinaciones usan la cifra %1, así que %2 es %1. Ninguna casilla que las vea todas puede ser %1.</translation>
    </message>
    <message>
        <source>Some ways to make that would use up digits that are needed in %1, so they will not do.</source>
        <translation>Algunas combinaciones agotarían cifras que hacen falta en %1, así que no sirven.</translation>
    </message>
    <message>
        <source>The digits that are already there leave %1 for the empty cells.</source>
        <translation>Las cifras que ya hay dejan %1 para las casillas vacías.</translation>
    </message>
    <message>
        <source>Some candidates cannot make that total, whichever candidates the other cells take.</source>
        <translation>Algunos candidatos no pueden dar ese total, lleven lo que lleven las demás casillas.</translation>
    </message>
    <message>
        <source>That leaves only %1. A candidate that cannot be part of that is ruled out.</source>
        <translation>Eso solo deja %1. Un candidato que no pueda formar parte de ello se descarta.</translation>
    </message>
    <message>
        <source>Look at the ways to make %1 in the cage at %2.</source>
        <translation>Mira las maneras de sumar %1 en la jaula de %2.</translation>
    </message>
    <message>
        <source>Add up the cages in %1.</source>
        <translation>Suma las jaulas de %1.</translation>
    </message>
    <message>
        <source>Those cells must include the digit %1, because %2 has no other place for it.</source>
        <comment>%2 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>Esas casillas deben incluir la cifra %1, porque en %2 no hay otro sitio para ella.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Última casilla</translation>
    </message>
    <message>
        <source>Hidden Single</source>
        <translation>Único oculto</translation>
    </message>
    <message>
        <source>Naked Single</source>
        <translation>Único desnudo</translation>
    </message>
    <message>
        <source>Cage Combinations</source>
        <translation>Combinaciones de jaula</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>Regla del 45</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Pointing</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Claiming</translation>
    </message>
    <message>
        <source>Common Neighbour</source>
        <translation>Vecina común</translation>
    </message>
    <message>
        <source>Cage Pointing</source>
        <translation>Pointing de jaula</translation>
    </message>
    <message>
        <source>Naked Pair</source>
        <translation>Par desnudo</translation>
    </message>
    <message>
        <source>Hidden Pair</source>
        <translation>Par oculto</translation>
    </message>
    <message>
        <source>Naked Triple</source>
        <translation>Trío desnudo</translation>
    </message>
    <message>
        <source>Hidden Triple</source>
        <translation>Trío oculto</translation>
    </message>
    <message>
        <source>Law of Leftovers</source>
        <translation>Ley de los sobrantes</translation>
    </message>
    <message>
        <source>Innies</source>
        <translation>Innies</translation>
    </message>
    <message>
        <source>Outies</source>
        <translation>Outies</translation>
    </message>
    <message>
        <source>Cage Clash</source>
        <translation>Conflicto de jaula</translation>
    </message>
    <message>
        <source>Innies and Outies</source>
        <translation>Innies y outies</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Swordfish</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>Two-String Kite</source>
        <translation>Cometa de dos cuerdas</translation>
    </message>
    <message>
        <source>Turbot Fish</source>
        <translation>Turbot Fish</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>Empty Rectangle</source>
        <translation>Rectángulo vacío</translation>
    </message>
    <message>
        <source>Grouped Turbot Fish</source>
        <translation>Turbot Fish agrupado</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>Unique Rectangle</source>
        <translation>Rectángulo único</translation>
    </message>
    <message>
        <source>Naked Quad</source>
        <translation>Cuarteto desnudo</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>Hidden Quad</source>
        <translation>Cuarteto oculto</translation>
    </message>
    <message>
        <source>WXYZ-Wing</source>
        <translation>WXYZ-Wing</translation>
    </message>
    <message>
        <source>BUG</source>
        <translation>BUG</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>Cadena X</translation>
    </message>
    <message>
        <source>VWXYZ-Wing</source>
        <translation>VWXYZ-Wing</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>Cadena XY</translation>
    </message>
    <message>
        <source>Alternating Chain</source>
        <translation>Cadena alternada</translation>
    </message>
    <message>
        <source>Digit Forcing Chain</source>
        <translation>Cadena forzada de cifra</translation>
    </message>
    <message>
        <source>Cell Forcing Chain</source>
        <translation>Cadena forzada de casilla</translation>
    </message>
    <message>
        <source>Unit Forcing Chain</source>
        <translation>Cadena forzada de unidad</translation>
    </message>
    <message>
        <source>Forcing Net</source>
        <translation>Red forzada</translation>
    </message>
    <message>
        <source>Nested Forcing Net</source>
        <translation>Red forzada anidada</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Evil</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>Diabólico</translation>
    </message>
    <message>
        <source>%1 is already in this cage.</source>
        <translation>El %1 ya está en esta jaula.</translation>
    </message>
    <message>
        <source>%1 is already in %2.</source>
        <translation>El %1 ya está en %2.</translation>
    </message>
    <message>
        <source>This is the solution. Undo takes it back.</source>
        <translation>Esta es la solución. Deshacer la retira.</translation>
    </message>
    <message>
        <source>This is one of several solutions. Undo takes it back.</source>
        <translation>Esta es una de varias soluciones. Deshacer la retira.</translation>
    </message>
    <message>
        <source>This puzzle has no solution: the %1 in %2 is repeated.</source>
        <translation>Este sudoku no tiene solución: el %1 de %2 está repetido.</translation>
    </message>
    <message>
        <source>This puzzle has no solution: the cage at %1 cannot make its sum.</source>
        <translation>Este sudoku no tiene solución: la jaula de %1 no puede dar su suma.</translation>
    </message>
    <message>
        <source>This puzzle is too open for Parlor to tell quickly whether it has one solution.</source>
        <translation>Este sudoku es demasiado abierto para que Parlor sepa pronto si tiene solución única.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, though no given repeats.</source>
        <translation>Este sudoku no tiene solución, aunque no se repite ninguna cifra inicial.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so logic alone cannot finish it.</source>
        <translation>Este sudoku tiene varias soluciones, así que no se puede terminar solo con lógica.</translation>
    </message>
    <message>
        <source>The puzzle has no solution.</source>
        <translation>El sudoku no tiene solución.</translation>
    </message>
    <message>
        <source>The puzzle has several solutions.</source>
        <translation>El sudoku tiene varias soluciones.</translation>
    </message>
    <message>
        <source>The list of solved puzzles is damaged.</source>
        <translation>La lista de sudokus resueltos está dañada.</translation>
    </message>
    <message>
        <source>No Sudoku was found in this picture. It needs a whole 9×9 grid with printed digits.</source>
        <translation>No se encontró ningún sudoku en esta imagen. Hace falta una cuadrícula entera de 9×9 con cifras impresas.</translation>
    </message>
    <message>
        <source>As it was read, the puzzle has no solution, so a digit may be wrong.</source>
        <translation>Tal como se leyó, el sudoku no tiene solución, así que puede haber una cifra mal.</translation>
    </message>
    <message>
        <source>As it was read, the puzzle has several solutions, so a digit may be missing.</source>
        <translation>Tal como se leyó, el sudoku tiene varias soluciones, así que puede faltar una cifra.</translation>
    </message>
    <message>
        <source>Check the %1 doubtful cells against the picture.</source>
        <translation>Compara las %1 casillas dudosas con la imagen.</translation>
    </message>
    <message>
        <source>Check %1 against the picture.</source>
        <translation>Compara %1 con la imagen.</translation>
    </message>
    <message>
        <source>Skipped %1 of %2 items. Line %3: %4</source>
        <translation>Elementos omitidos: %1 de %2. Línea %3: %4</translation>
    </message>
    <message>
        <source>No different digits in those cells can add up to %1. Select all the cage&apos;s cells first.</source>
        <translation>En esas casillas no hay cifras distintas que sumen %1. Selecciona primero todas las casillas de la jaula.</translation>
    </message>
    <message>
        <source>A region has %1 cells, and you have selected %2.</source>
        <translation>Una región tiene %1 casillas, y has seleccionado %2.</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>One of your digits in %1 is wrong.</source>
        <translation>Una de tus cifras en %1 está mal.</translation>
    </message>
    <message>
        <source>The %1 in %2 clashes with nothing yet, but the puzzle cannot be finished with it there.</source>
        <translation>El %1 de %2 aún no choca con nada, pero con él ahí el sudoku no se puede terminar.</translation>
    </message>
    <message>
        <source>The %1 in %2 repeats the one in %3.</source>
        <translation>El %1 de %2 repite el de %3.</translation>
    </message>
    <message>
        <source>Erase %1.</source>
        <translation>Borra %1.</translation>
    </message>
    <message>
        <source>A note in %1 was ruled out too soon.</source>
        <translation>Una nota de %1 se descartó antes de tiempo.</translation>
    </message>
    <message>
        <source>The digit that belongs in %1 is no longer among its notes.</source>
        <translation>La cifra que va en %1 ya no está entre sus notas.</translation>
    </message>
    <message>
        <source>Put the note %1 back in %2.</source>
        <translation>Vuelve a poner la nota %1 en %2.</translation>
    </message>
    <message>
        <source>A puzzle of the saved collection is damaged.</source>
        <translation>Un sudoku de la colección guardada está dañado.</translation>
    </message>
    <message>
        <source>A board can be from %1 to %2 cells wide, not %3.</source>
        <translation>Un tablero puede tener de %1 a %2 casillas de ancho, no %3.</translation>
    </message>
    <message>
        <source>Some cells belong to no region.</source>
        <translation>Algunas casillas no pertenecen a ninguna región.</translation>
    </message>
    <message>
        <source>The region of %1 should have %2 cells, but has %3.</source>
        <translation>La región de %1 debería tener %2 casillas, pero tiene %3.</translation>
    </message>
    <message>
        <source>A cage lies outside the board.</source>
        <translation>Una jaula queda fuera del tablero.</translation>
    </message>
    <message>
        <source>The cage at %1 has %2 cells, more than there are digits.</source>
        <translation>La jaula de %1 tiene %2 casillas, más que cifras hay.</translation>
    </message>
    <message>
        <source>Cell %1 is in two cages.</source>
        <translation>La casilla %1 está en dos jaulas.</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <comment>a Sudoku cell: row %1, column %2</comment>
        <translation>f%1c%2</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>la región de %1</translation>
    </message>
    <message>
        <source>box %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>la caja %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>la diagonal descendente</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>la diagonal ascendente</translation>
    </message>
    <message>
        <source>Solved: every cell has a digit that fits.</source>
        <translation>Resuelto: cada casilla tiene una cifra que encaja.</translation>
    </message>
    <message>
        <source>Every choice has failed, so there is no solution.</source>
        <translation>Han fallado todas las opciones, así que no hay solución.</translation>
    </message>
    <message>
        <source>It takes the empty cells in order, tries 1 to 9 in each, and steps back at a dead end.</source>
        <translation>Toma las casillas vacías en orden, prueba del 1 al 9 en cada una y retrocede cuando no hay salida.</translation>
    </message>
    <message>
        <source>It starts where there is least choice: in the row, column or box with the fewest open cells.</source>
        <translation>Empieza donde hay menos opciones: en la fila, columna o caja con menos casillas libres.</translation>
    </message>
    <message>
        <source>Dead end: nothing more fits in %1. Step back.</source>
        <translation>Sin salida: ya no cabe nada más en %1. Un paso atrás.</translation>
    </message>
    <message>
        <source>The next digit that fits in %1 is %2.</source>
        <translation>La siguiente cifra que cabe en %1 es el %2.</translation>
    </message>
    <message>
        <source>The fewest open cells are in %1. Try %2 in %3.</source>
        <translation>Donde menos casillas libres hay es en %1. Prueba el %2 en %3.</translation>
    </message>
    <message>
        <source>Digits placed</source>
        <translation>Cifras puestas</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>Pasos atrás</translation>
    </message>
    <message>
        <source>Cells open</source>
        <comment>how many cells are still empty</comment>
        <translation>Casillas libres</translation>
    </message>
    <message>
        <source>Solved: no clashes are left.</source>
        <translation>Resuelto: no quedan conflictos.</translation>
    </message>
    <message>
        <source>The givens allow no solution.</source>
        <translation>Las cifras iniciales no admiten solución.</translation>
    </message>
    <message>
        <source>Stalled: %1 generations have not got below %2 clashes. Hill-climbing cannot promise a solution.</source>
        <translation>Estancado: %1 generaciones no han bajado de %2 conflictos. La escalada no garantiza una solución.</translation>
    </message>
    <message>
        <source>Each box is filled at random. A swap inside a box is kept unless it adds clashes.</source>
        <translation>Cada caja se llena al azar. Un intercambio dentro de una caja se conserva salvo que añada conflictos.</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 does no harm: kept.</source>
        <translation>Intercambiar %1 y %2 no empeora nada: se conserva.</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 would be worse: dropped.</source>
        <translation>Intercambiar %1 y %2 sería peor: se descarta.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generaciones</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Shakes</source>
        <comment>how often a stuck search was stirred at random</comment>
        <translation>Sacudidas</translation>
    </message>
    <message>
        <source>It writes an ordered grid, shuffles it, and erases what it can.</source>
        <translation>Escribe una cuadrícula ordenada, la baraja y borra lo que puede.</translation>
    </message>
    <message>
        <source>Done: a puzzle with %1 givens and one solution.</source>
        <translation>Listo: un sudoku con %1 cifras iniciales y una sola solución.</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Intercambios</translation>
    </message>
    <message>
        <source>Row %1 is 1 to 9, shifted by %2.</source>
        <translation>La fila %1 va del 1 al 9, con un desplazamiento de %2.</translation>
    </message>
    <message>
        <source>Swap %1 and %2, which cross the same boxes.</source>
        <translation>Intercambia %1 y %2, que cruzan las mismas cajas.</translation>
    </message>
    <message>
        <source>Swap %1 cells of %2 with those of %3 that hold the same digits.</source>
        <translation>Intercambia %1 casillas de %2 con las de %3 que tienen las mismas cifras.</translation>
    </message>
    <message>
        <source>Swap %1 and %2 in a ring of %3 cells that see one another.</source>
        <translation>Intercambia el %1 y el %2 en un anillo de %3 casillas que se ven entre sí.</translation>
    </message>
    <message>
        <source>Erase %1: there is still one solution.</source>
        <translation>Borra %1: sigue habiendo una sola solución.</translation>
    </message>
    <message>
        <source>Keep %1: without it there would be several solutions.</source>
        <translation>Conserva %1: sin ella habría varias soluciones.</translation>
    </message>
    <message>
        <source>Erased</source>
        <comment>a count of Sudoku digits</comment>
        <translation>Borradas</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>a count of Sudoku digits</comment>
        <translation>Repuestas</translation>
    </message>
    <message>
        <source>Swap every %1 with every %2.</source>
        <comment>%1 and %2 are digits</comment>
        <translation>Intercambia cada %1 con cada %2.</translation>
    </message>
    <message>
        <source>There are more than %1 columns.</source>
        <translation>Hay más de %1 columnas.</translation>
    </message>
    <message>
        <source>This is binary data, or text whose encoding must be named, such as UTF-16 without a byte order mark.</source>
        <translation>Esto son datos binarios, o texto cuya codificación hay que indicar, como UTF-16 sin marca de orden de bytes.</translation>
    </message>
    <message>
        <source>This is too large: %1, and the limit is %2.</source>
        <translation>Esto es demasiado grande: %1, y el límite es %2.</translation>
    </message>
    <message>
        <source>This is %1, which cannot be read here.</source>
        <comment>%1 is a kind of file with its article: a PDF</comment>
        <translation>Esto es %1, que no se puede leer aquí.</translation>
    </message>
    <message>
        <source>There is no encoding called %1.</source>
        <translation>No hay ninguna codificación llamada %1.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, %1, lacks a character that was typed here.</source>
        <translation>A la codificación del archivo, %1, le falta un carácter que se escribió aquí.</translation>
    </message>
    <message>
        <source>This is another kind of file: its &quot;format&quot; should be &quot;%1&quot;.</source>
        <translation>Este es otro tipo de archivo: su &quot;format&quot; debería ser &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This was written by a newer Parlor, in format %1; this one reads up to %2.</source>
        <translation>Esto lo escribió un Parlor más reciente, en el formato %1; este lee hasta el %2.</translation>
    </message>
    <message>
        <source>an Excel workbook</source>
        <translation>un libro de Excel</translation>
    </message>
    <message>
        <source>a Word document</source>
        <translation>un documento de Word</translation>
    </message>
    <message>
        <source>an OpenDocument file</source>
        <translation>un archivo OpenDocument</translation>
    </message>
    <message>
        <source>a ZIP archive</source>
        <translation>un archivo ZIP</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>un PDF</translation>
    </message>
    <message>
        <source>an RTF document</source>
        <translation>un documento RTF</translation>
    </message>
    <message>
        <source>an old Excel or Word file</source>
        <translation>un archivo antiguo de Excel o Word</translation>
    </message>
    <message>
        <source>a gzip archive</source>
        <translation>un archivo gzip</translation>
    </message>
    <message>
        <source>a bzip2 archive</source>
        <translation>un archivo bzip2</translation>
    </message>
    <message>
        <source>an xz archive</source>
        <translation>un archivo xz</translation>
    </message>
    <message>
        <source>a Zstandard archive</source>
        <translation>un archivo Zstandard</translation>
    </message>
    <message>
        <source>a 7-Zip archive</source>
        <translation>un archivo 7-Zip</translation>
    </message>
    <message>
        <source>a RAR archive</source>
        <translation>un archivo RAR</translation>
    </message>
    <message>
        <source>a tar archive</source>
        <translation>un archivo tar</translation>
    </message>
    <message>
        <source>an SQLite database</source>
        <translation>una base de datos SQLite</translation>
    </message>
    <message>
        <source>a Scid database</source>
        <translation>una base de datos de Scid</translation>
    </message>
    <message>
        <source>a program</source>
        <translation>un programa</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>una imagen PNG</translation>
    </message>
    <message>
        <source>a JPEG picture</source>
        <translation>una imagen JPEG</translation>
    </message>
    <message>
        <source>a GIF picture</source>
        <translation>una imagen GIF</translation>
    </message>
    <message>
        <source>a WebP picture</source>
        <translation>una imagen WebP</translation>
    </message>
    <message>
        <source>a TIFF picture</source>
        <translation>una imagen TIFF</translation>
    </message>
    <message>
        <source>a Photoshop picture</source>
        <translation>una imagen de Photoshop</translation>
    </message>
    <message>
        <source>a HEIC photo</source>
        <translation>una foto HEIC</translation>
    </message>
    <message>
        <source>an AVIF picture</source>
        <translation>una imagen AVIF</translation>
    </message>
    <message>
        <source>a video</source>
        <translation>un video</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; debe ser un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>Brackets are nested deeper than the limit of %1.</source>
        <translation>Los corchetes y las llaves se anidan más allá del límite de %1.</translation>
    </message>
    <message>
        <source>This object has too many keys: the limit is %1.</source>
        <translation>Este objeto tiene demasiadas claves: el límite es %1.</translation>
    </message>
    <message>
        <source>There are too many values: the limit is %1.</source>
        <translation>Hay demasiados valores: el límite es %1.</translation>
    </message>
    <message>
        <source>The text is cut off before its end.</source>
        <translation>El texto se corta antes de su final.</translation>
    </message>
    <message>
        <source>This is not valid JSON at %1.</source>
        <translation>Esto no es JSON válido en %1.</translation>
    </message>
    <message>
        <source>A number in the JSON is too large.</source>
        <translation>Un número del JSON es demasiado grande.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>&quot;%1&quot; debe ser una lista.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>&quot;%1&quot; debe ser true o false.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>&quot;%1&quot; debe ser un número.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but the choices are %3.</source>
        <translation>&quot;%1&quot; es %2, pero las opciones son %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation>&quot;%1&quot; debe ser texto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a position, written [x, y].</source>
        <translation>&quot;%1&quot; debe ser una posición, escrita [x, y].</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a size, and its unit</comment>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes</source>
        <extracomment>Singular: &quot;%1 byte&quot;</extracomment>
        <translation>
            <numerusform>%1 byte</numerusform>
            <numerusform>%1 bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many lines: the limit is %1.</source>
        <translation>Hay demasiadas líneas: el límite es %1.</translation>
    </message>
    <message>
        <source>A board has at most %1 rows.</source>
        <translation>Un tablero tiene %1 filas como máximo.</translation>
    </message>
    <message>
        <source>There is no board in this text.</source>
        <translation>No hay ningún tablero en este texto.</translation>
    </message>
    <message>
        <source>A board has at most %1 columns.</source>
        <translation>Un tablero tiene %1 columnas como máximo.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>The title says %1, but the rows make %2. The file may be cut off.</source>
        <comment>both are sizes, such as 3x3</comment>
        <translation>El título dice %1, pero las filas dan %2. Puede que el archivo esté cortado.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %2 cells, but the first row has %3.</source>
        <extracomment>Singular: &quot;Row %1 has %2 cell, but the first row has %3.&quot;</extracomment>
        <translation>
            <numerusform>La fila %1 tiene %2 casilla, pero la primera tiene %3.</numerusform>
            <numerusform>La fila %1 tiene %2 casillas, pero la primera tiene %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sides of a board are from %1 to %2, but this one is %3×%4.</source>
        <translation>Los lados de un tablero miden de %1 a %2, pero este es de %3×%4.</translation>
    </message>
    <message>
        <source>A run on a %1×%2 board is from 1 to %3 long, not %4.</source>
        <translation>Una línea en un tablero de %1×%2 mide de 1 a %3, no %4.</translation>
    </message>
    <message>
        <source>This board is impossible: X has %1 and O has %2. X moves first and they take turns, so X has as many marks as O, or one more.</source>
        <translation>Este tablero es imposible: X tiene %1 y O tiene %2. X empieza y juegan por turnos, así que X tiene tantas marcas como O, o una más.</translation>
    </message>
    <message>
        <source>This board is impossible: both X and O have %1 in a row, but the game ends with the first such line.</source>
        <translation>Este tablero es imposible: tanto X como O tienen %1 en raya, pero la partida acaba con la primera línea así.</translation>
    </message>
    <message>
        <source>This board is impossible: %1 has %2 in a row, yet %3 has moved since.</source>
        <translation>Este tablero es imposible: %1 tiene %2 en raya, y aun así %3 ha jugado después.</translation>
    </message>
    <message>
        <source>This board is impossible: whichever mark came last, %1 had %2 in a row before it, and the game would have ended then.</source>
        <translation>Este tablero es imposible: fuera cual fuera la última marca, %1 ya tenía %2 en raya, y la partida habría acabado entonces.</translation>
    </message>
    <message>
        <source>The board should be %1×%2, but its rows make it %3×%4.</source>
        <translation>El tablero debería ser de %1×%2, pero sus filas lo hacen de %3×%4.</translation>
    </message>
    <message>
        <source>One row of %1 cells does not make a square board. Put each row on its own line.</source>
        <translation>Una sola fila de %1 casillas no forma un tablero cuadrado. Pon cada fila en su propia línea.</translation>
    </message>
    <message>
        <source>%1 on %2 is not X, O or an empty cell (.).</source>
        <translation>%1, en la %2, no es X, O ni una casilla vacía (.).</translation>
    </message>
    <message numerus="yes">
        <source>A %1×%2 board has %3, but there are %4.</source>
        <extracomment>Singular: &quot;A %1×%2 board has %3, but there is %4.&quot;</extracomment>
        <translation>
            <numerusform>Un tablero de %1×%2 tiene %3, pero hay %4.</numerusform>
            <numerusform>Un tablero de %1×%2 tiene %3, pero hay %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cells</source>
        <extracomment>Singular: &quot;%1 cell&quot;</extracomment>
        <translation>
            <numerusform>%1 casilla</numerusform>
            <numerusform>%1 casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>It completes %1 in a row.</source>
        <translation>Completa %1 en raya.</translation>
    </message>
    <message>
        <source>%1 can win on more than one cell, and you can block only one.</source>
        <translation>%1 puede ganar en más de una casilla, y solo puedes bloquear una.</translation>
    </message>
    <message>
        <source>Otherwise %1 plays there and has %2 in a row.</source>
        <translation>Si no, %1 juega ahí y hace %2 en raya.</translation>
    </message>
    <message>
        <source>It makes two threats at once, and %1 can block only one.</source>
        <translation>Crea dos amenazas a la vez, y %1 solo puede bloquear una.</translation>
    </message>
    <message>
        <source>It starts a chain of %1 threats. %2 must block each, and the last is a double threat.</source>
        <translation>Inicia una cadena de %1 amenazas. %2 debe bloquearlas todas, y la última es doble.</translation>
    </message>
    <message>
        <source>%1 has a winning attack from %2, and no move was found that stops it for good.</source>
        <translation>%1 tiene un ataque ganador desde la %2, y no se halló ninguna jugada que lo pare del todo.</translation>
    </message>
    <message>
        <source>%1 is ready to force a win from %2. This threat must be blocked first, and that spoils it.</source>
        <translation>%1 está a punto de forzar la victoria desde la %2. Antes tendrá que bloquear esta amenaza, y eso se lo estropea.</translation>
    </message>
    <message>
        <source>It stops %1 from making two threats at once on %2.</source>
        <translation>Impide que %1 cree dos amenazas a la vez en la %2.</translation>
    </message>
    <message>
        <source>It breaks a chain of threats with which %1 would win, starting on %2.</source>
        <translation>Rompe una cadena de amenazas con la que %1 ganaría, empezando en la %2.</translation>
    </message>
    <message>
        <source>It threatens %1 in a row, so %2 must answer.</source>
        <translation>Amenaza %1 en raya, así que %2 debe responder.</translation>
    </message>
    <message>
        <source>Possible lines through it: %1 of yours to build, and %2 of %3&apos;s to spoil.</source>
        <translation>Líneas posibles por ahí: %1 para construir tú, y %2 de %3 para estropear.</translation>
    </message>
    <message>
        <source>It prepares a double threat, which %1 must prevent at once.</source>
        <translation>Prepara una amenaza doble, que %1 debe impedir ya.</translation>
    </message>
    <message>
        <source>With perfect play it wins. Cells that do: %1 of %2.</source>
        <translation>Con juego perfecto, gana. Casillas que ganan: %1 de %2.</translation>
    </message>
    <message>
        <source>With perfect play it draws, and nothing wins. Cells that draw: %1 of %2.</source>
        <translation>Con juego perfecto, empata, y nada gana. Casillas que empatan: %1 de %2.</translation>
    </message>
    <message>
        <source>Against perfect play every cell loses.</source>
        <translation>Contra un juego perfecto, todas las casillas pierden.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <comment>%1 is a cell: row 1, column 2</comment>
        <translation>Juega en la %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls</source>
        <extracomment>Singular: &quot;One roll&quot;</extracomment>
        <translation>
            <numerusform>Una tirada</numerusform>
            <numerusform>%1 tiradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pays back soonest, in %2 rolls: %3 of rolls end there, which earns %4 a roll on a cost of %5.</source>
        <extracomment>Singular: &quot;%1 pays back soonest, in %2 roll: %3 of rolls end there, which earns %4 a roll on a cost of %5.&quot;</extracomment>
        <translation>
            <numerusform>%1 se amortiza antes que ninguna, en %2 tirada: el %3 de las tiradas acaba ahí, lo que rinde %4 por tirada con un precio de %5.</numerusform>
            <numerusform>%1 se amortiza antes que ninguna, en %2 tiradas: el %3 de las tiradas acaba ahí, lo que rinde %4 por tirada con un precio de %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best group is %1, in %2 rolls.</source>
        <extracomment>Singular: &quot;The best group is %1, in %2 roll.&quot;</extracomment>
        <translation>
            <numerusform>El mejor grupo es %1, en %2 tirada.</numerusform>
            <numerusform>El mejor grupo es %1, en %2 tiradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 games</source>
        <extracomment>Singular: &quot;%1 of %2 game&quot;</extracomment>
        <translation>
            <numerusform>%1 de %2 partida</numerusform>
            <numerusform>%1 de %2 partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine %1 failed. %2</source>
        <translation>El motor %1 falló. %2</translation>
    </message>
    <message>
        <source>It could not be started: %1</source>
        <translation>No se pudo iniciar: %1</translation>
    </message>
    <message>
        <source>It does not answer as a UCI engine does.</source>
        <translation>No responde como un motor UCI.</translation>
    </message>
    <message>
        <source>It does not play Chess960.</source>
        <translation>No juega Ajedrez 960.</translation>
    </message>
    <message>
        <source>It stopped answering.</source>
        <translation>Dejó de responder.</translation>
    </message>
    <message>
        <source>It has quit or crashed.</source>
        <translation>Se cerró o se bloqueó.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a heading made a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The file was not saved, since a game next to a changed one is damaged and would run into it. Export the game under another name.</source>
        <translation>El archivo no se guardó, porque una partida contigua a una modificada está dañada y se mezclaría con ella. Exporta la partida con otro nombre.</translation>
    </message>
    <message>
        <source>took a pawn</source>
        <translation>capturó un peón</translation>
    </message>
    <message>
        <source>took a knight</source>
        <translation>capturó un caballo</translation>
    </message>
    <message>
        <source>took a bishop</source>
        <translation>capturó un alfil</translation>
    </message>
    <message>
        <source>took a rook</source>
        <translation>capturó una torre</translation>
    </message>
    <message>
        <source>took a queen</source>
        <translation>capturó una dama</translation>
    </message>
    <message>
        <source>That is good too.</source>
        <translation>Esa también es buena.</translation>
    </message>
    <message>
        <source>Try another move.</source>
        <translation>Prueba otra jugada.</translation>
    </message>
    <message>
        <source>Right.</source>
        <comment>a correct answer</comment>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>These games name no players, so Parlor cannot tell which side was yours.</source>
        <translation>Estas partidas no nombran a los jugadores, así que Parlor no sabe cuál era tu bando.</translation>
    </message>
    <message numerus="yes">
        <source>Rolling %1 times</source>
        <extracomment>Singular: &quot;Rolling once&quot;</extracomment>
        <translation>
            <numerusform>Tirando una vez</numerusform>
            <numerusform>Tirando %1 veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 outputs</source>
        <extracomment>Singular: &quot;One output&quot;</extracomment>
        <translation>
            <numerusform>Una salida</numerusform>
            <numerusform>%1 salidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls, mean %2</source>
        <extracomment>Singular: &quot;One roll&quot;</extracomment>
        <translation>
            <numerusform>Una tirada</numerusform>
            <numerusform>%1 tiradas, media %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys in buckets %1 to %2 of %3</source>
        <translation>Claves en las cubetas %1 a %2 de %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 keys</source>
        <extracomment>Singular: &quot;%1 key&quot;</extracomment>
        <translation>
            <numerusform>%1 clave</numerusform>
            <numerusform>%1 claves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 buckets, room for %2</source>
        <extracomment>Singular: &quot;%1 bucket, room for %2&quot;</extracomment>
        <translation>
            <numerusform>%1 cubeta, sitio para %2</numerusform>
            <numerusform>%1 cubetas, sitio para %2</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>No se puede abrir el archivo: %1.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The file is too large: %1, and the limit is %2.</source>
        <translation>El archivo es demasiado grande: %1, y el límite es %2.</translation>
    </message>
    <message>
        <source>The input is too large: the limit is %1.</source>
        <translation>La entrada es demasiado grande: el límite es %1.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>No se puede escribir el archivo: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>No se puede leer la carpeta.</translation>
    </message>
    <message>
        <source>This is not a BMP, PNG, JPEG, GIF, WebP, SVG, PBM or PGM picture.</source>
        <translation>Esto no es una imagen BMP, PNG, JPEG, GIF, WebP, SVG, PBM ni PGM.</translation>
    </message>
    <message>
        <source>This picture needs Qt&apos;s image plugin for %1, which is not installed.</source>
        <translation>Esta imagen necesita el complemento de imágenes de Qt para %1, que no está instalado.</translation>
    </message>
    <message>
        <source>The SVG is too large: the limit is %1 MiB.</source>
        <translation>El SVG es demasiado grande: el límite es %1 MiB.</translation>
    </message>
    <message>
        <source>The picture&apos;s header is cut off or damaged, or states a size far past the limit of %1×%1.</source>
        <translation>La cabecera de la imagen está cortada o dañada, o indica un tamaño muy superior al límite de %1×%1.</translation>
    </message>
    <message>
        <source>The picture is too large: %1×%2 pixels, and the limit is %3×%3.</source>
        <translation>La imagen es demasiado grande: %1×%2 píxeles, y el límite es %3×%3.</translation>
    </message>
    <message>
        <source>The picture is cut off: the file ends before its last pixel.</source>
        <translation>La imagen está cortada: el archivo termina antes de su último píxel.</translation>
    </message>
    <message>
        <source>The picture is cut off or damaged: its pixels cannot be decoded.</source>
        <translation>La imagen está cortada o dañada: no se pueden decodificar sus píxeles.</translation>
    </message>
    <message>
        <source>The picture cannot be encoded.</source>
        <translation>No se puede codificar la imagen.</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .bmp, unlike %1.</source>
        <translation>El nombre de una imagen debe terminar en .png o .bmp, y %1 no lo hace.</translation>
    </message>
    <message>
        <source>The file cannot be renamed.</source>
        <translation>No se puede cambiar el nombre del archivo.</translation>
    </message>
    <message>
        <source>This is no backup of a shelf, and no tab knows it as its own. To hear what is wrong with a game&apos;s file, open it from that game&apos;s tab.</source>
        <translation>Esto no es una copia de seguridad de un estante, y ninguna pestaña lo reconoce como suyo. Para saber qué le pasa al archivo de un juego, ábrelo desde la pestaña de ese juego.</translation>
    </message>
    <message>
        <source>The drawing&apos;s name must end in .png, .svg or .pdf, unlike %1.</source>
        <translation>El nombre del dibujo debe terminar en .png, .svg o .pdf, y %1 no lo hace.</translation>
    </message>
    <message>
        <source>A word for a maze has from 1 to %1 letters.</source>
        <translation>La palabra para un laberinto tiene de 1 a %1 letras.</translation>
    </message>
    <message>
        <source>Something went wrong: %1</source>
        <translation>Algo salió mal: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 squares on %2×%3</source>
        <extracomment>Singular: &quot;%1 square on %2×%3&quot;</extracomment>
        <translation>
            <numerusform>%1 casilla en %2×%3</numerusform>
            <numerusform>%1 casillas en %2×%3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to go</source>
        <extracomment>Singular: &quot;%1 to go&quot;</extracomment>
        <translation>
            <numerusform>Falta %1</numerusform>
            <numerusform>Faltan %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 squares visited</source>
        <extracomment>Singular: &quot;%1 of %2 square visited&quot;</extracomment>
        <translation>
            <numerusform>%1 de %2 casilla visitada</numerusform>
            <numerusform>%1 de %2 casillas visitadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tours a rule and board</source>
        <extracomment>Singular: &quot;%1 tour a rule and board&quot;</extracomment>
        <translation>
            <numerusform>%1 recorrido por regla y tablero</numerusform>
            <numerusform>%1 recorridos por regla y tablero</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 squares</source>
        <extracomment>Singular: &quot;%1 of %2 square&quot;</extracomment>
        <translation>
            <numerusform>%1 de %2 casilla</numerusform>
            <numerusform>%1 de %2 casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 codes fit</source>
        <extracomment>Singular: &quot;Only one code fits&quot;</extracomment>
        <translation>
            <numerusform>Solo encaja un código</numerusform>
            <numerusform>Encajan %1 códigos</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the picture was cancelled.</source>
        <translation>Se canceló la lectura de la imagen.</translation>
    </message>
    <message>
        <source>A scenario needs a grid for its map.</source>
        <translation>El mapa de un escenario tiene que ser una cuadrícula.</translation>
    </message>
    <message numerus="yes">
        <source>%1 queries</source>
        <extracomment>Singular: &quot;%1 query&quot;</extracomment>
        <translation>
            <numerusform>%1 consulta</numerusform>
            <numerusform>%1 consultas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 give their published length. This is the longest.</source>
        <extracomment>Singular: &quot;%1 of %2 gives its published length. This is the longest.&quot;</extracomment>
        <translation>
            <numerusform>%1 de %2 da su longitud publicada. Esta es la más larga.</numerusform>
            <numerusform>%1 de %2 dan su longitud publicada. Esta es la más larga.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rooms</source>
        <extracomment>Singular: &quot;%1 room&quot;</extracomment>
        <translation>
            <numerusform>%1 sala</numerusform>
            <numerusform>%1 salas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moves</source>
        <extracomment>Singular: &quot;One move&quot;</extracomment>
        <translation>
            <numerusform>Un paso</numerusform>
            <numerusform>%1 pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cells, %2 ms</source>
        <extracomment>Singular: &quot;%1 cell, %2 ms&quot;</extracomment>
        <translation>
            <numerusform>%1 celda, %2 ms</numerusform>
            <numerusform>%1 celdas, %2 ms</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no mines to write yet: they are laid at the first click.</source>
        <translation>Aún no hay minas que escribir: se colocan con el primer clic.</translation>
    </message>
    <message numerus="yes">
        <source>%1 mines left</source>
        <extracomment>Singular: &quot;%1 mine left&quot;</extracomment>
        <translation>
            <numerusform>Queda %1 mina</numerusform>
            <numerusform>Quedan %1 minas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %3 mines</source>
        <extracomment>Singular: &quot;%1×%2, %3 mine&quot;</extracomment>
        <translation>
            <numerusform>%1×%2, %3 mina</numerusform>
            <numerusform>%1×%2, %3 minas</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell is proved safe.</source>
        <translation>Está demostrado que esa casilla es segura.</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>Esa casilla es una mina.</translation>
    </message>
    <message>
        <source>That was a guess, with a risk of %1.</source>
        <translation>Eso fue una apuesta, con un riesgo del %1.</translation>
    </message>
    <message>
        <source>The collection %1 can no longer be read. %2 Your work on it is on the shelf.</source>
        <translation>La colección %1 ya no se puede leer. %2 Tu trabajo en ella está en el estante.</translation>
    </message>
    <message>
        <source>The collection&apos;s file, %1, is missing. Your work on it is on the shelf, and goes on when you open the file again.</source>
        <translation>Falta el archivo de la colección, %1. Tu trabajo en ella está en el estante, y seguirá cuando vuelvas a abrir el archivo.</translation>
    </message>
    <message>
        <source>That game is no longer on the shelf.</source>
        <translation>Esa partida ya no está en el estante.</translation>
    </message>
    <message numerus="yes">
        <source>Counting %1 queens</source>
        <extracomment>Singular: &quot;Counting %1 queen&quot;</extracomment>
        <translation>
            <numerusform>Contando con %1 reina</numerusform>
            <numerusform>Contando con %1 reinas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 queens, %2 so far</source>
        <extracomment>Singular: &quot;%1 queen, %2 so far&quot;</extracomment>
        <translation>
            <numerusform>%1 reina, %2 hasta ahora</numerusform>
            <numerusform>%1 reinas, %2 hasta ahora</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %1 queens</source>
        <extracomment>Singular: &quot;For %1 queen&quot;</extracomment>
        <translation>
            <numerusform>Con %1 reina</numerusform>
            <numerusform>Con %1 reinas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in all, %2 distinct</source>
        <extracomment>Singular: &quot;%1 in all, %2 distinct&quot;</extracomment>
        <translation>
            <numerusform>%1 en total, %2 distinta</numerusform>
            <numerusform>%1 en total, %2 distintas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to place</source>
        <extracomment>Singular: &quot;%1 to place&quot;</extracomment>
        <translation>
            <numerusform>%1 por colocar</numerusform>
            <numerusform>%1 por colocar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs attack each other</source>
        <extracomment>Singular: &quot;Two queens attack each other&quot;</extracomment>
        <translation>
            <numerusform>Dos reinas se atacan</numerusform>
            <numerusform>%1 parejas se atacan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 queens placed</source>
        <extracomment>Singular: &quot;%1 of %2 queen placed&quot;</extracomment>
        <translation>
            <numerusform>%1 de %2 reina colocada</numerusform>
            <numerusform>%1 de %2 reinas colocadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stage %1, %2, done, %3 stars</source>
        <extracomment>Singular: &quot;stage %1, %2, done, %3 star&quot;</extracomment>
        <translation>
            <numerusform>etapa %1, %2, superada, %3 estrella</numerusform>
            <numerusform>etapa %1, %2, superada, %3 estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 stages done, ★ %3</source>
        <extracomment>Singular: &quot;%1 of %2 stage done, ★ %3&quot;</extracomment>
        <translation>
            <numerusform>%1 de %2 etapa superada, ★ %3</numerusform>
            <numerusform>%1 de %2 etapas superadas, ★ %3</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game called %1.</source>
        <translation>No hay ningún juego llamado %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 points, at length %2.</source>
        <extracomment>Singular: &quot;%1 point, at length %2.&quot;</extracomment>
        <translation>
            <numerusform>%1 punto, con longitud %2.</numerusform>
            <numerusform>%1 puntos, con longitud %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Length %1 in %2 steps.</source>
        <extracomment>Singular: &quot;Length %1 in one step.&quot;</extracomment>
        <translation>
            <numerusform>Longitud %1 en un paso.</numerusform>
            <numerusform>Longitud %1 en %2 pasos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points</source>
        <extracomment>Singular: &quot;%1 point&quot;</extracomment>
        <translation>
            <numerusform>%1 punto</numerusform>
            <numerusform>%1 puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 steps</source>
        <extracomment>Singular: &quot;%1 step&quot;</extracomment>
        <translation>
            <numerusform>%1 paso</numerusform>
            <numerusform>%1 pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no longer in its file. Scan again.</source>
        <translation>%1 ya no está en su archivo. Analiza de nuevo.</translation>
    </message>
    <message>
        <source>There are no prices to export.</source>
        <translation>No hay precios que exportar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 set-ups</source>
        <extracomment>Singular: &quot;%1 set-up&quot;</extracomment>
        <translation>
            <numerusform>%1 señal</numerusform>
            <numerusform>%1 señales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 symbols, an invented sample</source>
        <extracomment>Singular: &quot;In %1 symbol, an invented sample&quot;</extracomment>
        <translation>
            <numerusform>En %1 símbolo, una muestra inventada</numerusform>
            <numerusform>En %1 símbolos, una muestra inventada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 symbols</source>
        <extracomment>Singular: &quot;In %1 symbol&quot;</extracomment>
        <translation>
            <numerusform>En %1 símbolo</numerusform>
            <numerusform>En %1 símbolos</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no files in this folder.</source>
        <translation>No hay archivos en esta carpeta.</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message numerus="yes">
        <source>%1 left</source>
        <extracomment>Singular: &quot;%1 left&quot;</extracomment>
        <translation>
            <numerusform>queda %1</numerusform>
            <numerusform>quedan %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No tab knows this as its own. To hear what is wrong with it, paste it into its game&apos;s tab.</source>
        <translation>Ninguna pestaña reconoce esto como suyo. Para saber qué le pasa, pégalo en la pestaña de su juego.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not %3.</source>
        <translation>%1 debe ser uno de estos: %2; no %3.</translation>
    </message>
    <message>
        <source>--size must be WxH, with sides up to %1.</source>
        <translation>--size debe ser WxH (ancho por alto), con lados de hasta %1.</translation>
    </message>
</context>
<context>
    <name>parlor::Autosave</name>
    <message>
        <source>%1 could not be read, and is left as it is. %2</source>
        <translation>No se pudo leer %1, y se deja como está. %2</translation>
    </message>
    <message>
        <source>%1 could not go on where it was left. %2 What was saved stays on the shelf.</source>
        <translation>%1 no pudo seguir donde se quedó. %2 Lo guardado permanece en el estante.</translation>
    </message>
    <message>
        <source>Your moves are not being saved to %1. %2 The last save is whole, and you can play on.</source>
        <translation>Tus jugadas no se están guardando en %1. %2 Lo último que se guardó está intacto, y puedes seguir jugando.</translation>
    </message>
    <message>
        <source>The shelf could not be read. %1</source>
        <translation>No se pudo leer el estante. %1</translation>
    </message>
    <message>
        <source>It is left as it is, so what you play now will not be saved.</source>
        <translation>Se deja como está, así que lo que juegues ahora no se guardará.</translation>
    </message>
    <message>
        <source>It is kept, whole, as %1.</source>
        <translation>Se conserva, sin cambios, como %1.</translation>
    </message>
</context>
<context>
    <name>parlor::Chart</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>The left and right arrows read its values.</source>
        <translation>Las flechas izquierda y derecha leen sus valores.</translation>
    </message>
</context>
<context>
    <name>parlor::Controls</name>
    <message>
        <source>Expanded</source>
        <translation>Desplegado</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Plegado</translation>
    </message>
</context>
<context>
    <name>parlor::GamePage</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Reto diario</translation>
    </message>
    <message>
        <source>%1 starts the next game</source>
        <translation>%1 empieza otra partida</translation>
    </message>
    <message>
        <source>A new record</source>
        <translation>Nuevo récord</translation>
    </message>
    <message>
        <source>It shows what is hidden, so this game now counts as helped.</source>
        <translation>Muestra lo oculto, así que esta partida cuenta ahora como ayudada.</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>%1 para seguir</translation>
    </message>
</context>
<context>
    <name>parlor::GridView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
</context>
<context>
    <name>parlor::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>parlor::MainWindow</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Open it in %1</source>
        <translation>Abrir en %1</translation>
    </message>
    <message>
        <source>You pasted a picture, which this tab does not read.</source>
        <translation>Has pegado una imagen, y esta pestaña no lee imágenes.</translation>
    </message>
    <message>
        <source>The text will have this size when Parlor is next opened.</source>
        <translation>El texto tendrá este tamaño la próxima vez que abras Parlor.</translation>
    </message>
</context>
<context>
    <name>parlor::PageFiles</name>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Leyendo la imagen</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Escribiendo %1</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportado a %1.</translation>
    </message>
    <message>
        <source>%1 holds a whole collection, so it stays as it is. Exported to %2.</source>
        <translation>%1 contiene toda una colección, así que se queda como está. Exportado a %2.</translation>
    </message>
</context>
<context>
    <name>parlor::PlaybackBar</name>
    <message>
        <source>Run</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>parlor::RasterView</name>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>zoom to fit</comment>
        <translation>Ajustar</translation>
    </message>
</context>
<context>
    <name>parlor::SolverWatch</name>
    <message>
        <source>Thinking</source>
        <translation>Pensando</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
</context>
<context>
    <name>parlor::TabPage</name>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Kept on the shelf.</source>
        <translation>Guardada en el estante.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Copied as text.</source>
        <translation>Copiado como texto.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
</context>
<context>
    <name>parlor::TabRail</name>
    <message>
        <source>Games and tools</source>
        <translation>Juegos y herramientas</translation>
    </message>
</context>
<context>
    <name>parlor::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open in E&amp;ncoding</source>
        <translation>Abrir con &amp;codificación</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Export as &amp;PDF…</source>
        <translation>Exportar como &amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western</source>
        <comment>a group of text encodings</comment>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chino</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>%1 (%2)…</source>
        <comment>a script and its encoding&apos;s name</comment>
        <translation>%1 (%2)…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>&amp;Copiar el tablero</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>&amp;Pegar un tablero</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Daily challenge</source>
        <translation>Reto &amp;diario</translation>
    </message>
    <message>
        <source>&amp;Bring back the previous game</source>
        <translation>Recuperar la partida &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;ista</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>T&amp;oday and the shelf</source>
        <translation>&amp;Hoy y el estante</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>Tema del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>&amp;Tamaño del texto</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Idio&amp;ma</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Reducir el movimiento</translation>
    </message>
    <message>
        <source>So&amp;unds</source>
        <translation>So&amp;nidos</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>&amp;Pestaña siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>Pestaña &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Go to tab…</source>
        <translation>&amp;Ir a la pestaña…</translation>
    </message>
    <message>
        <source>One of the first nine games</source>
        <translation>Uno de los nueve primeros juegos</translation>
    </message>
    <message>
        <source>The next control; arrows choose among a row of buttons</source>
        <translation>El control siguiente; las flechas eligen en una fila de botones</translation>
    </message>
    <message>
        <source>Sort a table by the current column</source>
        <translation>Ordenar una tabla por la columna actual</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Parlor will be in this language when it is next opened.</source>
        <translation>Parlor estará en este idioma la próxima vez que se abra.</translation>
    </message>
    <message>
        <source>Model-translated, and not reviewed</source>
        <translation>Traducido por un modelo, sin revisar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>&amp;Reglas y teclas</translation>
    </message>
    <message>
        <source>&amp;About Parlor</source>
        <translation>&amp;Acerca de Parlor</translation>
    </message>
    <message>
        <source>This tab has no PDF. File ▸ Export lists what it can write.</source>
        <translation>Esta pestaña no tiene PDF. Archivo ▸ Exportar muestra lo que puede escribir.</translation>
    </message>
</context>
<context>
    <name>parlor::campus::Adapter</name>
    <message>
        <source>Rolling %L1 times</source>
        <translation>Tirando %L1 veces</translation>
    </message>
</context>
<context>
    <name>parlor::campus::BoardView</name>
    <message>
        <source>Click here or press Space to roll.</source>
        <translation>Haz clic aquí o pulsa Espacio para tirar.</translation>
    </message>
    <message>
        <source>Exact share of rolls</source>
        <translation>Proporción exacta de tiradas</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulada</translation>
    </message>
    <message>
        <source>Cost and rent</source>
        <translation>Precio y alquiler</translation>
    </message>
    <message>
        <source>Income a roll</source>
        <translation>Ingreso por tirada</translation>
    </message>
    <message>
        <source>Rolls to pay back</source>
        <translation>Tiradas para amortizar</translation>
    </message>
    <message>
        <source>Sent here, exactly</source>
        <translation>Por envío, exacta</translation>
    </message>
    <message>
        <source>Just visiting</source>
        <translation>Solo de visita</translation>
    </message>
    <message>
        <source>less</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>more</source>
        <translation>más</translation>
    </message>
    <message>
        <source>Campus board</source>
        <translation>Tablero de Campus</translation>
    </message>
    <message>
        <source>the middle</source>
        <translation>el centro</translation>
    </message>
    <message>
        <source>%1, %2, cost %L3, rent %L4</source>
        <comment>a square&apos;s name, group and prices</comment>
        <translation>%1, %2, precio %L3, alquiler %L4</translation>
    </message>
    <message>
        <source>%1, with the token</source>
        <translation>%1, con la ficha</translation>
    </message>
    <message>
        <source>Simulated share of rolls</source>
        <translation>Proporción simulada de tiradas</translation>
    </message>
</context>
<context>
    <name>parlor::campus::CardEditor</name>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>Imprevistos</translation>
    </message>
    <message>
        <source>Campus Mail</source>
        <translation>Correo interno</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Stay</source>
        <comment>what a card does to the token</comment>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Go to a square</source>
        <translation>Ir a una casilla</translation>
    </message>
    <message>
        <source>Go Home</source>
        <translation>Vete a Casa</translation>
    </message>
    <message>
        <source>Next shuttle</source>
        <translation>Próximo autobús</translation>
    </message>
    <message>
        <source>Next utility</source>
        <translation>Próximo servicio</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>what a card does to the token</comment>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Añadir carta</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>A new card</source>
        <translation>Una carta nueva</translation>
    </message>
</context>
<context>
    <name>parlor::campus::InvestmentTable</name>
    <message>
        <source>Table of squares</source>
        <translation>Tabla de casillas</translation>
    </message>
    <message>
        <source>Table of groups</source>
        <translation>Tabla de grupos</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulada</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>Llegadas</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Alquiler</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Ingreso</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Amortización</translation>
    </message>
</context>
<context>
    <name>parlor::campus::LandingChart</name>
    <message>
        <source>Chart of landings</source>
        <translation>Gráfico de llegadas</translation>
    </message>
    <message>
        <source>Landings: %L1
Rent: %L2</source>
        <translation>Llegadas: %L1
Alquiler: %L2</translation>
    </message>
    <message>
        <source>Share of rolls</source>
        <translation>Proporción de tiradas</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulada</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Prob. exacta</translation>
    </message>
</context>
<context>
    <name>parlor::campus::Page</name>
    <message>
        <source>Clear</source>
        <comment>forget the rolls</comment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Use the standard board</source>
        <translation>Usar el tablero estándar</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Roll a million</source>
        <translation>Tirar un millón</translation>
    </message>
    <message>
        <source>100 million</source>
        <translation>100 millones</translation>
    </message>
    <message>
        <source>Stay at Home</source>
        <comment>labels the choice of how long the stay is</comment>
        <translation>Estancia en Casa</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>a stay at Home</comment>
        <translation>Corta</translation>
    </message>
    <message>
        <source>Long</source>
        <comment>a stay at Home</comment>
        <translation>Larga</translation>
    </message>
    <message>
        <source>Long, roll again</source>
        <translation>Larga, y repite</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Prob. exacta</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulada</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Ingreso</translation>
    </message>
    <message>
        <source>Edit the square</source>
        <translation>Editar la casilla</translation>
    </message>
    <message>
        <source>Edit the cards</source>
        <translation>Editar las cartas</translation>
    </message>
    <message>
        <source>Which squares are worth most? A token goes round the campus by two dice. A double rolls again, but the third in a turn sends it Home, as does Go Home. Contingency and Campus Mail cards may move it on.</source>
        <translation>¿Qué casillas valen más? Una ficha recorre el campus con dos dados. Con dobles vuelve a tirar, pero los terceros en un turno la mandan a Casa, igual que Vete a Casa. Las cartas de Imprevistos y de Correo interno pueden llevarla a otro sitio.</translation>
    </message>
    <message>
        <source>Each roll counts where the token comes to rest. Watch it, or roll millions at once, and compare the landings with the exact odds.</source>
        <translation>Cada tirada cuenta donde la ficha se detiene. Obsérvala, o tira millones de veces de golpe, y compara las llegadas con la probabilidad exacta.</translation>
    </message>
    <message>
        <source>With a short stay, a token that was sent Home leaves on its next roll. With a long one it needs a double, and leaves anyway on the third try; &quot;roll again&quot; lets that double roll again.</source>
        <translation>Con estancia corta, la ficha enviada a Casa sale en su siguiente tirada. Con estancia larga necesita dobles, y sale de todos modos al tercer intento; con «y repite», esos dobles dan otra tirada.</translation>
    </message>
    <message>
        <source>Income is the rent times the chance of landing, for each roll of one other player. Payback is how many such rolls repay the cost. Edit names, prices and cards, and the figures follow.</source>
        <translation>El ingreso es el alquiler por la probabilidad de caer ahí, por cada tirada de un solo rival. La amortización es cuántas de esas tiradas devuelven el precio. Edita nombres, precios y cartas, y las cifras se actualizan.</translation>
    </message>
    <message>
        <source>Roll once</source>
        <translation>Tirar una vez</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Elegir casilla</translation>
    </message>
    <message>
        <source>Change the view</source>
        <translation>Cambiar de vista</translation>
    </message>
    <message>
        <source>Run or pause the token</source>
        <translation>Mover o pausar la ficha</translation>
    </message>
    <message>
        <source>No rolls yet</source>
        <translation>Aún no hay tiradas</translation>
    </message>
    <message>
        <source>The token is at %1</source>
        <translation>La ficha está en %1</translation>
    </message>
    <message>
        <source>Within %L1 points of exact</source>
        <comment>percentage points</comment>
        <translation>A %L1 puntos o menos de la exacta</translation>
    </message>
    <message>
        <source>No square earns anything yet. Give them rents under Edit the square.</source>
        <translation>Ninguna casilla rinde nada aún. Ponles alquiler en Editar la casilla.</translation>
    </message>
    <message>
        <source>Odds and income</source>
        <translation>Probabilidades e ingresos</translation>
    </message>
    <message>
        <source>Campus</source>
        <translation>Campus</translation>
    </message>
</context>
<context>
    <name>parlor::campus::SquareEditor</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Alquiler</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Adapter</name>
    <message>
        <source>The game is kept: try again, or pick another opponent.</source>
        <translation>La partida se conserva: inténtalo de nuevo o elige otro rival.</translation>
    </message>
</context>
<context>
    <name>parlor::chess::AnalysisView</name>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Profundidad %1</translation>
    </message>
</context>
<context>
    <name>parlor::chess::BoardArea</name>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>White&apos;s lead in pawns</source>
        <translation>Ventaja blanca, en peones</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
</context>
<context>
    <name>parlor::chess::BoardView</name>
    <message>
        <source>promote to knight</source>
        <translation>coronar caballo</translation>
    </message>
    <message>
        <source>promote to bishop</source>
        <translation>coronar alfil</translation>
    </message>
    <message>
        <source>promote to rook</source>
        <translation>coronar torre</translation>
    </message>
    <message>
        <source>promote to queen</source>
        <translation>coronar dama</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a square</comment>
        <translation>vacía</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>en la mano</translation>
    </message>
    <message>
        <source>possible move</source>
        <translation>jugada posible</translation>
    </message>
    <message>
        <source>in check</source>
        <translation>en jaque</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>última jugada</translation>
    </message>
    <message>
        <source>premove</source>
        <translation>jugada anticipada</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>con círculo</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>flecha a %1</translation>
    </message>
    <message>
        <source>hanging</source>
        <comment>a piece that can be taken for nothing</comment>
        <translation>pieza colgada</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>la dominan las %1</translation>
    </message>
    <message>
        <source>That does not get the king out of check.</source>
        <translation>Eso no saca al rey del jaque.</translation>
    </message>
    <message>
        <source>That would put the king in check.</source>
        <translation>Eso dejaría al rey en jaque.</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Coach</name>
    <message>
        <source>Looking for a good move</source>
        <translation>Buscando una buena jugada</translation>
    </message>
    <message>
        <source>Reviewing the game</source>
        <translation>Revisando la partida</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Tablas con el mejor juego</translation>
    </message>
    <message>
        <source>%1 has mate in %2</source>
        <translation>Las %1 dan mate en %2</translation>
    </message>
</context>
<context>
    <name>parlor::chess::CoachControls</name>
    <message>
        <source>Territory</source>
        <translation>Territorio</translation>
    </message>
    <message>
        <source>Evaluation bar</source>
        <translation>Barra de evaluación</translation>
    </message>
    <message>
        <source>Threats and hanging pieces</source>
        <translation>Amenazas y piezas colgadas</translation>
    </message>
    <message>
        <source>Let me find the better moves</source>
        <translation>Buscar yo las jugadas mejores</translation>
    </message>
    <message>
        <source>Analyse with</source>
        <comment>a choice of engines follows</comment>
        <translation>Analizar con</translation>
    </message>
    <message>
        <source>Engine for analysis</source>
        <translation>Motor de análisis</translation>
    </message>
    <message>
        <source>Parlor</source>
        <translation>Parlor</translation>
    </message>
    <message>
        <source>UCI engine</source>
        <translation>Motor UCI</translation>
    </message>
    <message>
        <source>Engines and options…</source>
        <translation>Motores y opciones…</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Display</name>
    <message>
        <source>Set up a position</source>
        <translation>Editar una posición</translation>
    </message>
    <message>
        <source>Click to place. %1 removes.</source>
        <translation>Haz clic para colocar. %1 quita.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 · accuracy %2%</source>
        <translation>%1 · precisión %2%</translation>
    </message>
    <message>
        <source>From a game of yours</source>
        <translation>De una partida tuya</translation>
    </message>
    <message>
        <source>The daily puzzle, rated %1</source>
        <translation>El problema del día, Elo %1</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Un problema</translation>
    </message>
    <message>
        <source>A puzzle rated %1</source>
        <translation>Un problema de Elo %1</translation>
    </message>
    <message>
        <source>Practice, on a puzzle rated %1</source>
        <translation>Práctica, con un problema de Elo %1</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>a correct answer</comment>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Right. Go on</source>
        <translation>Correcto. Sigue</translation>
    </message>
    <message>
        <source>Find White&apos;s move</source>
        <translation>Halla la jugada blanca</translation>
    </message>
    <message>
        <source>Find Black&apos;s move</source>
        <translation>Halla la jugada negra</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juegan las %1</translation>
    </message>
    <message>
        <source>Not the latest position</source>
        <translation>No es la última posición</translation>
    </message>
    <message>
        <source>The engine failed</source>
        <translation>El motor falló</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>In a variation</source>
        <translation>En una variante</translation>
    </message>
    <message>
        <source>Any move starts a variation</source>
        <translation>Cualquier jugada abre una variante</translation>
    </message>
    <message>
        <source>Moves left: %1</source>
        <translation>Jugadas restantes: %1</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>Empiezan las %1</translation>
    </message>
    <message>
        <source>Check, by %1</source>
        <comment>%1 is a move</comment>
        <translation>Jaque con %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <comment>%1 is a move</comment>
        <translation>Tras %1</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before the first move</comment>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>parlor::chess::EditorPanel</name>
    <message>
        <source>White to move</source>
        <translation>Juegan blancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Juegan negras</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Tablero vacío</translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>Play this</source>
        <translation>Jugar así</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>parlor::chess::EngineDialog</name>
    <message>
        <source>The engine to play</source>
        <translation>Motor con el que jugar</translation>
    </message>
    <message>
        <source>The engine for analysis</source>
        <translation>Motor de análisis</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Another program…</source>
        <translation>Otro programa…</translation>
    </message>
    <message>
        <source>Choose a UCI engine</source>
        <translation>Elige un motor UCI</translation>
    </message>
    <message>
        <source>Use this engine</source>
        <translation>Usar este motor</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>No installed engine was found. Choose its program.</source>
        <translation>No se encontró ningún motor instalado. Elige su programa.</translation>
    </message>
    <message>
        <source>Asking it for its options…</source>
        <translation>Consultando sus opciones…</translation>
    </message>
</context>
<context>
    <name>parlor::chess::GameList</name>
    <message>
        <source>Search players, events, dates and openings</source>
        <translation>Buscar jugadores, torneos, fechas y aperturas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Open game</source>
        <translation>Abrir partida</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Volver al tablero</translation>
    </message>
    <message>
        <source>Learn from my games</source>
        <translation>Aprender de mis partidas</translation>
    </message>
    <message>
        <source>Finds the mistakes of the player whom most of these games share, and makes puzzles of them</source>
        <translation>Busca los errores del jugador que más aparece en estas partidas y los convierte en problemas</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>No.</source>
        <comment>a game&apos;s number</comment>
        <translation>N.º</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Event</source>
        <comment>a tournament</comment>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
</context>
<context>
    <name>parlor::chess::GamePanel</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Táctica</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Escribe una jugada</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun: where a move is typed</comment>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Primera jugada</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Última jugada</translation>
    </message>
</context>
<context>
    <name>parlor::chess::NoteControls</name>
    <message>
        <source>Mark the move</source>
        <translation>Valorar la jugada</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Brillante</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Interesante</translation>
    </message>
    <message>
        <source>Dubious</source>
        <translation>Dudosa</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>Who is better</source>
        <translation>Quién está mejor</translation>
    </message>
    <message>
        <source>White wins</source>
        <comment>has a winning position</comment>
        <translation>Blancas ganan</translation>
    </message>
    <message>
        <source>White, clearly</source>
        <translation>Clara ventaja blanca</translation>
    </message>
    <message>
        <source>White, a little</source>
        <translation>Ligera ventaja blanca</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>neither side is better</comment>
        <translation>Igualdad</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Poco claro</translation>
    </message>
    <message>
        <source>Black, a little</source>
        <translation>Ligera ventaja negra</translation>
    </message>
    <message>
        <source>Black, clearly</source>
        <translation>Clara ventaja negra</translation>
    </message>
    <message>
        <source>Black wins</source>
        <comment>has a winning position</comment>
        <translation>Negras ganan</translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation>Hacer principal</translation>
    </message>
    <message>
        <source>Delete line</source>
        <translation>Borrar línea</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Comenta esta jugada</translation>
    </message>
    <message>
        <source>Tags</source>
        <comment>of a PGN game</comment>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Tag</source>
        <comment>of a PGN game</comment>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>The tag&apos;s value</source>
        <translation>Valor de la etiqueta</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Page</name>
    <message>
        <source>Set up a position</source>
        <translation>Editar una posición</translation>
    </message>
    <message>
        <source>Checkmate the other king. Click a piece and then its square, drag it, or type the move. Small squares and frames mark where the piece in hand may go. To castle, move the king two squares.</source>
        <translation>Da mate al rey contrario. Haz clic en una pieza y luego en su destino, arrástrala o escribe la jugada. Los cuadritos y los marcos señalan adónde puede ir la pieza que tienes en la mano. Para enrocar, mueve el rey dos casillas.</translation>
    </message>
    <message>
        <source>Stalemate, too few pieces to mate, five repetitions and 75 moves without a capture or a pawn move draw at once. After three repetitions or 50 such moves you may claim the draw.</source>
        <translation>El rey ahogado, la falta de material para dar mate, cinco repeticiones y 75 jugadas sin capturas ni movimientos de peón son tablas en el acto. Tras tres repeticiones o 50 de esas jugadas puedes pedir tablas.</translation>
    </message>
    <message>
        <source>A side&apos;s territory is the squares that it attacks with more pieces than the other side. The Territory opponent plays to hold the most.</source>
        <translation>El territorio de un bando son las casillas que ataca con más piezas que el otro. El rival Territorio juega a dominar el mayor número.</translation>
    </message>
    <message>
        <source>Hint shows a good move and says why. Coach marks threats and analyses as you play. When the game is over, Review game charts it and marks the mistakes.</source>
        <translation>Pista muestra una buena jugada y dice por qué. Tutor señala las amenazas y analiza mientras juegas. Al acabar la partida, Revisar traza su gráfico y marca los errores.</translation>
    </message>
    <message>
        <source>Puzzles sets tactics at your rating or on a theme. The mistakes in your own games come back there too, at growing intervals.</source>
        <translation>Táctica propone problemas de tu Elo o de un tema. Los errores de tus propias partidas también vuelven ahí, a intervalos cada vez mayores.</translation>
    </message>
    <message>
        <source>Moves that you take back are kept as variations. Open a PGN file to study its games, or paste a FEN to play from its position.</source>
        <translation>Las jugadas que deshaces se guardan como variantes. Abre un archivo PGN para estudiar sus partidas, o pega un FEN para jugar desde su posición.</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Escribir una jugada</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Pick up, put down</source>
        <translation>Tomar, soltar</translation>
    </message>
    <message>
        <source>Step through moves</source>
        <translation>Recorrer las jugadas</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>First and last move</source>
        <translation>Primera y última jugada</translation>
    </message>
    <message>
        <source>In a study, step through moves. Up or Down gives them to the cursor</source>
        <translation>Al estudiar, recorrer las jugadas. Arriba o Abajo devuelve estas teclas al cursor</translation>
    </message>
    <message>
        <source>Circle a square, or drag for an arrow</source>
        <translation>Rodear una casilla, o arrastrar para trazar una flecha</translation>
    </message>
    <message>
        <source>Choose what a pawn becomes</source>
        <translation>Elegir en qué corona un peón</translation>
    </message>
    <message>
        <source>Put the piece back</source>
        <translation>Devolver la pieza</translation>
    </message>
    <message>
        <source>In Set up, place a white or a black piece</source>
        <translation>Al editar, poner una pieza blanca o negra</translation>
    </message>
    <message>
        <source>In Set up, empty the square</source>
        <translation>Al editar, vaciar la casilla</translation>
    </message>
    <message>
        <source>Copy the position as &amp;FEN</source>
        <translation>Copiar la posición como &amp;FEN</translation>
    </message>
    <message>
        <source>Copied as FEN.</source>
        <translation>Copiada como FEN.</translation>
    </message>
    <message>
        <source>Copy the game as P&amp;GN</source>
        <translation>Copiar la partida como P&amp;GN</translation>
    </message>
    <message>
        <source>Copied as PGN.</source>
        <translation>Copiada como PGN.</translation>
    </message>
    <message>
        <source>Place the chosen piece</source>
        <translation>Poner la pieza elegida</translation>
    </message>
    <message>
        <source>Place a white piece</source>
        <translation>Poner una pieza blanca</translation>
    </message>
    <message>
        <source>Place a black piece</source>
        <translation>Poner una pieza negra</translation>
    </message>
    <message>
        <source>Empty the square</source>
        <translation>Vaciar la casilla</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Abrir la partida</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Volver al tablero</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elige una partida</translation>
    </message>
    <message>
        <source>Double-click one to study it</source>
        <translation>Haz doble clic en una para estudiarla</translation>
    </message>
    <message>
        <source>This position can be played.</source>
        <translation>Esta posición se puede jugar.</translation>
    </message>
    <message>
        <source>Game as PGN</source>
        <translation>Partida como PGN</translation>
    </message>
    <message>
        <source>Position as text</source>
        <translation>Posición como texto</translation>
    </message>
    <message>
        <source>Position as FEN</source>
        <translation>Posición como FEN</translation>
    </message>
    <message>
        <source>All the games of the list as PGN</source>
        <translation>Todas las partidas de la lista como PGN</translation>
    </message>
    <message>
        <source>Reading the games</source>
        <translation>Leyendo las partidas</translation>
    </message>
    <message>
        <source>Games that cannot be read: %1. The list marks them.</source>
        <translation>Partidas ilegibles: %1. La lista las señala.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Territory, level %1</source>
        <translation>Territorio, nivel %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <comment>a rating</comment>
        <translation>Aprox. %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Ajedrez 960</translation>
    </message>
    <message>
        <source>End games</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Other engine</source>
        <translation>Otro motor</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Ajedrez</translation>
    </message>
</context>
<context>
    <name>parlor::chess::PgnFile</name>
    <message>
        <source>Writing %1</source>
        <translation>Escribiendo %1</translation>
    </message>
    <message>
        <source>Saved to %1. Games in it: %L2.</source>
        <translation>Guardado en %1. Partidas que contiene: %L2.</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so it stays as it is. Your version is saved as %2.</source>
        <translation>%1 ha cambiado en el disco desde que se abrió, así que se queda como está. Tu versión se guardó como %2.</translation>
    </message>
</context>
<context>
    <name>parlor::chess::PlayControls</name>
    <message>
        <source>%1 min + %2 s</source>
        <translation>%1 min + %2 s</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Offer draw</source>
        <translation>Ofrecer tablas</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Review game</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Games in the file</source>
        <translation>Partidas del archivo</translation>
    </message>
    <message>
        <source>Claim draw</source>
        <translation>Pedir tablas</translation>
    </message>
    <message>
        <source>Accept draw</source>
        <translation>Aceptar tablas</translation>
    </message>
    <message>
        <source>This takes effect with the next game.</source>
        <translation>Se aplicará en la próxima partida.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Territorio</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Dos personas</translation>
    </message>
    <message>
        <source>UCI engine</source>
        <translation>Motor UCI</translation>
    </message>
    <message>
        <source>Engine…</source>
        <translation>Motor…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Your match</source>
        <comment>an opponent as strong as you</comment>
        <translation>A tu altura</translation>
    </message>
    <message>
        <source>About %1</source>
        <comment>%1 is a rating</comment>
        <translation>Aprox. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Level %1, full strength</source>
        <translation>Nivel %1, fuerza máxima</translation>
    </message>
    <message>
        <source>Level %1, about %2</source>
        <translation>Nivel %1, aprox. %2</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>White or Black</comment>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Play White</source>
        <translation>Con blancas</translation>
    </message>
    <message>
        <source>Play Black</source>
        <translation>Con negras</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Another clock…</source>
        <translation>Otro ritmo…</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Segundos por jugada</translation>
    </message>
    <message>
        <source>Set the clock</source>
        <translation>Ajustar el reloj</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>End games</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>960</source>
        <translation>960</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Ajedrez 960</translation>
    </message>
    <message>
        <source>Chess960: each new game shuffles the back ranks</source>
        <translation>Ajedrez 960: cada partida nueva baraja las piezas de la primera fila</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Error anterior</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Error siguiente</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Show better</source>
        <translation>Ver la mejor</translation>
    </message>
</context>
<context>
    <name>parlor::chess::PlayerBar</name>
    <message>
        <source>Territory %1</source>
        <translation>Territorio %1</translation>
    </message>
</context>
<context>
    <name>parlor::chess::PuzzleControls</name>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Otro problema</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Ver la jugada</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>today&apos;s puzzle</comment>
        <translation>Del día</translation>
    </message>
    <message>
        <source>What goes wrong most</source>
        <translation>En qué fallas más</translation>
    </message>
    <message>
        <source>Puzzles from</source>
        <translation>Problemas de</translation>
    </message>
    <message>
        <source>Your mistakes (%1)</source>
        <translation>Tus errores (%1)</translation>
    </message>
    <message>
        <source>Rated</source>
        <comment>puzzles of any theme that count for your rating</comment>
        <translation>Puntuables</translation>
    </message>
    <message>
        <source>Parlor&apos;s puzzles</source>
        <translation>Problemas de Parlor</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Problemas pegados</translation>
    </message>
</context>
<context>
    <name>parlor::chess::ReviewGuide</name>
    <message>
        <source>The game went %1. Find a better move.</source>
        <translation>En la partida se jugó %1. Halla una jugada mejor.</translation>
    </message>
    <message>
        <source>Weighing your move</source>
        <translation>Valorando tu jugada</translation>
    </message>
</context>
<context>
    <name>parlor::chess::ScoreSheet</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before the first move</comment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>Aún no hay jugadas</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Tutor</name>
    <message>
        <source>Reading the puzzles</source>
        <translation>Leyendo los problemas</translation>
    </message>
    <message>
        <source>Puzzles in the file: %L1.</source>
        <translation>Problemas en el archivo: %L1.</translation>
    </message>
    <message>
        <source>Each time it is opened, %L1 of them are drawn to choose from.</source>
        <translation>Cada vez que se abre, se sortean %L1 entre los que elegir.</translation>
    </message>
    <message>
        <source>Rows that cannot be read: %L1.</source>
        <translation>Filas ilegibles: %L1.</translation>
    </message>
    <message>
        <source>There is no puzzle on that theme.</source>
        <translation>No hay ningún problema de ese tema.</translation>
    </message>
    <message>
        <source>The mistakes in your finished games come back here as puzzles. For games that you played elsewhere, open their PGN file and choose Learn from my games.</source>
        <translation>Los errores de tus partidas terminadas vuelven aquí como problemas. Para las que jugaste en otro sitio, abre su archivo PGN y elige Aprender de mis partidas.</translation>
    </message>
    <message>
        <source>None of your mistakes is due today.</source>
        <translation>Hoy no toca repasar ninguno de tus errores.</translation>
    </message>
    <message>
        <source>Looking for your mistakes</source>
        <translation>Buscando tus errores</translation>
    </message>
    <message>
        <source>Games of %1 reviewed: %2.</source>
        <translation>Partidas de %1 revisadas: %2.</translation>
    </message>
    <message>
        <source>At most %L1 are kept as puzzles at a time.</source>
        <translation>Se guardan como problemas %L1 a la vez, como máximo.</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Adapter</name>
    <message>
        <source>Working out the odds</source>
        <translation>Calculando las probabilidades</translation>
    </message>
</context>
<context>
    <name>parlor::dice::DiceField</name>
    <message>
        <source>Dice to roll</source>
        <translation>Dados que tirar</translation>
    </message>
    <message>
        <source>Notations differ on this. Which do you mean? Parlor will remember, and Game ▸ Notation changes it.</source>
        <translation>Las notaciones difieren en esto. ¿Cuál usas? Parlor la recordará, y se cambia en Juego ▸ Notación.</translation>
    </message>
</context>
<context>
    <name>parlor::dice::FairnessBox</name>
    <message>
        <source>Sides</source>
        <comment>how many faces the die has</comment>
        <translation>Caras</translation>
    </message>
    <message>
        <source>Rolls of the real die</source>
        <translation>Tiradas del dado real</translation>
    </message>
    <message>
        <source>Type or paste its rolls: 3 6 1 4 …</source>
        <translation>Escribe o pega sus tiradas: 3 6 1 4 …</translation>
    </message>
    <message>
        <source>The rolls</source>
        <translation>Las tiradas</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Rolls: %L1. Chi-square %L2, p = %L3.</source>
        <translation>Tiradas: %L1. Chi cuadrado %L2, p = %L3.</translation>
    </message>
</context>
<context>
    <name>parlor::dice::OddsView</name>
    <message>
        <source>Exactly</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Al menos</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>A lo sumo</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Chart of totals</source>
        <translation>Gráfico de totales</translation>
    </message>
    <message>
        <source>Table of totals</source>
        <translation>Tabla de totales</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Share of rolls</source>
        <translation>Proporción de tiradas</translation>
    </message>
    <message>
        <source>Rolled</source>
        <comment>the share of rolls that gave a total</comment>
        <translation>Obtenido</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Prob. exacta</translation>
    </message>
    <message>
        <source>Rolls</source>
        <comment>how many gave a total</comment>
        <translation>Tiradas</translation>
    </message>
    <message>
        <source>%1
exactly</source>
        <translation>%1
exacto</translation>
    </message>
    <message>
        <source>%1
at least</source>
        <translation>%1
al menos</translation>
    </message>
    <message>
        <source>%1
at most</source>
        <translation>%1
a lo sumo</translation>
    </message>
    <message>
        <source>Totals and odds</source>
        <translation>Totales y probabilidades</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Page</name>
    <message>
        <source>Clear the count</source>
        <translation>Borrar el recuento</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>verb</comment>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Dos dados</translation>
    </message>
    <message>
        <source>× 100</source>
        <translation>× 100</translation>
    </message>
    <message>
        <source>× 10,000</source>
        <translation>× 10 000</translation>
    </message>
    <message>
        <source>× million</source>
        <translation>× millón</translation>
    </message>
    <message>
        <source>Exact mean</source>
        <translation>Media exacta</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Desviación típica</translation>
    </message>
    <message>
        <source>Is my die fair?</source>
        <translation>¿Está cargado mi dado?</translation>
    </message>
    <message>
        <source>Ask where they differ</source>
        <translation>Preguntar cuando difieran</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notación</translation>
    </message>
    <message>
        <source>Roll two dice, or type any others. The bars show what you have rolled, and the line the exact odds.</source>
        <translation>Tira dos dados, o escribe los que quieras. Las barras muestran lo que has sacado, y la línea, la probabilidad exacta.</translation>
    </message>
    <message>
        <source>3d6+2 is three six-sided dice plus two. d% has a hundred sides, and 4dF are Fudge dice. Join dice and numbers with +, -, * and /, which rounds down, and with brackets.</source>
        <translation>3d6+2 son tres dados de seis caras más dos. d% tiene cien caras, y 4dF son dados Fudge. Combina dados y números con +, -, * y /, que redondea hacia abajo, y con paréntesis.</translation>
    </message>
    <message>
        <source>After the dice, in this order: r1 rerolls ones until they go, and ro&lt;=2 rerolls ones and twos once; ! adds another die for each top face, and !! adds it to the same die; kh3 and kl1 keep the highest or lowest, and dh1 and dl1 drop them; &gt;=8 counts the dice that reach 8.</source>
        <translation>Tras los dados, en este orden: r1 repite los unos hasta que no quede ninguno, y ro&lt;=2 repite una vez los unos y los doses; ! añade otro dado por cada cara máxima, y !! lo suma al mismo dado; kh3 y kl1 conservan los más altos o los más bajos, y dh1 y dl1 los descartan; &gt;=8 cuenta los dados que llegan a 8.</translation>
    </message>
    <message>
        <source>A total can be compared: 1d20+5&gt;=15 is 1 or 0. Name a roll to use it twice, as in @a=1d20; (@a+5&gt;=15)*1d8+(@a=20)*1d8. 6x4d6kh3 is six rolls, and 2d6[fire] has a total of its own.</source>
        <translation>Un total se puede comparar: 1d20+5&gt;=15 da 1 o 0. Pon nombre a una tirada para usarla dos veces, como en @a=1d20; (@a+5&gt;=15)*1d8+(@a=20)*1d8. 6x4d6kh3 son seis tiradas, y 2d6[fuego] lleva su propio total.</translation>
    </message>
    <message>
        <source>Program runs AnyDice&apos;s language. Start from one of the examples.</source>
        <translation>Programa ejecuta el lenguaje de AnyDice. Empieza por uno de los ejemplos.</translation>
    </message>
    <message>
        <source>To compare odds, open Compare, keep one expression on the chart, and type another.</source>
        <translation>Para comparar probabilidades, abre Comparar, fija una expresión en el gráfico y escribe otra.</translation>
    </message>
    <message>
        <source>Type other dice</source>
        <translation>Escribir otros dados</translation>
    </message>
    <message>
        <source>Roll 100, 10,000, a million</source>
        <translation>Tirar 100, 10 000, un millón</translation>
    </message>
    <message>
        <source>Roll two dice</source>
        <translation>Tirar dos dados</translation>
    </message>
    <message>
        <source>Leave the text; stop rolling</source>
        <translation>Salir del texto; dejar de tirar</translation>
    </message>
    <message>
        <source>Read the chart, once it has the focus</source>
        <translation>Leer el gráfico, cuando tiene el foco</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>Programa nuevo</translation>
    </message>
    <message>
        <source>Run at once</source>
        <translation>Ejecutar ya</translation>
    </message>
    <message>
        <source>Ready to roll</source>
        <translation>Todo listo para tirar</translation>
    </message>
    <message>
        <source>Rolled %1 times</source>
        <translation>%1 tiradas</translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <comment>%1 is the total</comment>
        <translation>Sale %1</translation>
    </message>
    <message>
        <source>No rolls yet</source>
        <translation>Aún no hay tiradas</translation>
    </message>
</context>
<context>
    <name>parlor::dice::ProgramEditor</name>
    <message>
        <source>Program text</source>
        <translation>Texto del programa</translation>
    </message>
</context>
<context>
    <name>parlor::dice::ProgramView</name>
    <message>
        <source>Roll this output</source>
        <translation>Tirar esta salida</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Elige uno</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Running the program</source>
        <translation>Ejecutando el programa</translation>
    </message>
    <message>
        <source>%1
mean %2, deviation %3</source>
        <translation>%1
media %2, desviación %3</translation>
    </message>
    <message>
        <source>%1 has no outcomes.</source>
        <translation>%1 no tiene resultados.</translation>
    </message>
    <message>
        <source>%1: rolled %2.</source>
        <translation>%1: sale %2.</translation>
    </message>
</context>
<context>
    <name>parlor::dice::RollButtons</name>
    <message>
        <source>Start the roll afresh</source>
        <translation>Empezar la tirada de cero</translation>
    </message>
    <message>
        <source>d%1</source>
        <comment>a die with %1 sides</comment>
        <translation>d%1</translation>
    </message>
    <message>
        <source>Add a d%1</source>
        <translation>Añadir un d%1</translation>
    </message>
    <message>
        <source>Subtract one</source>
        <translation>Restar uno</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Sumar uno</translation>
    </message>
    <message>
        <source>Adv</source>
        <comment>short for Advantage</comment>
        <translation>Ven</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Dis</source>
        <comment>short for Disadvantage</comment>
        <translation>Des</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Desventaja</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Shelves</name>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Keep on the chart</source>
        <translation>Fijar en el gráfico</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Click a roll to make it again.</source>
        <translation>Haz clic en una tirada para repetirla.</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>Name of the favourite</source>
        <translation>Nombre del favorito</translation>
    </message>
    <message>
        <source>Name these dice</source>
        <translation>Nombra estos dados</translation>
    </message>
    <message>
        <source>Remove the selected favourite</source>
        <translation>Quitar el favorito seleccionado</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>Añadir a favoritos</translation>
    </message>
    <message>
        <source>Named values</source>
        <translation>Valores con nombre</translation>
    </message>
    <message>
        <source>Names and their values</source>
        <translation>Nombres y sus valores</translation>
    </message>
    <message>
        <source>str = 3, prof = 2</source>
        <translation>str = 3, prof = 2</translation>
    </message>
    <message>
        <source>Use one in any roll or favourite: 1d20+@str.</source>
        <translation>Úsalos en cualquier tirada o favorito: 1d20+@str.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Take off the chart</source>
        <translation>Quitar del gráfico</translation>
    </message>
    <message>
        <source>%1 → %2
%3</source>
        <translation>%1 → %2
%3</translation>
    </message>
    <message>
        <source>%1, %2 times
last %3</source>
        <translation>%1, %2 veces
última: %3</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Tray</name>
    <message>
        <source>Dice tray</source>
        <translation>Bandeja de dados</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a total and its label: 7 fire</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Not rolled yet</source>
        <translation>Aún sin tirar</translation>
    </message>
    <message>
        <source>%1: total %2</source>
        <translation>%1: total %2</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>descartado</translation>
    </message>
    <message>
        <source>rerolled</source>
        <translation>repetido</translation>
    </message>
    <message>
        <source>success</source>
        <translation>éxito</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>crítico</translation>
    </message>
    <message>
        <source>fumble</source>
        <translation>pifia</translation>
    </message>
    <message>
        <source>counts %1</source>
        <comment>a die counts as the value %1</comment>
        <translation>cuenta como %1</translation>
    </message>
    <message>
        <source>explodes</source>
        <translation>explota</translation>
    </message>
    <message>
        <source>Click here or press Space to roll</source>
        <translation>Haz clic aquí o pulsa Espacio para tirar</translation>
    </message>
</context>
<context>
    <name>parlor::hashmap::Board</name>
    <message>
        <source>Hash</source>
        <comment>the step that works out the hash</comment>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Crecer</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Enlazar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Rotar</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Recolorear</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Earlier buckets</source>
        <translation>Cubetas anteriores</translation>
    </message>
    <message>
        <source>Later buckets</source>
        <translation>Cubetas siguientes</translation>
    </message>
    <message>
        <source>Tallest tree</source>
        <translation>Árbol más alto</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Primer paso</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Último paso</translation>
    </message>
    <message>
        <source>Insert, find or delete a key to see the steps</source>
        <translation>Inserta, busca o elimina una clave para ver los pasos</translation>
    </message>
    <message>
        <source>Two rules keep each tree shallow: no red key has a red child, and every way down passes the same number of black keys.</source>
        <translation>Dos reglas mantienen bajo cada árbol: ninguna clave roja tiene un hijo rojo, y todo camino hacia abajo pasa por el mismo número de claves negras.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Paso %1 de %2: %3</translation>
    </message>
</context>
<context>
    <name>parlor::hashmap::BucketView</name>
    <message>
        <source>%1k</source>
        <comment>thousands, in very little room</comment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>Cubetas</translation>
    </message>
    <message>
        <source>keys: %1</source>
        <translation>claves: %1</translation>
    </message>
    <message>
        <source>bucket %1</source>
        <translation>cubeta %1</translation>
    </message>
</context>
<context>
    <name>parlor::hashmap::Page</name>
    <message>
        <source>Clear</source>
        <comment>empty the map</comment>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Su valor</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Type a key</source>
        <translation>Escribe una clave</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insertar</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Añadir palabra</translation>
    </message>
    <message>
        <source>Add ten</source>
        <translation>Añadir diez</translation>
    </message>
    <message>
        <source>Hash</source>
        <comment>the hash function</comment>
        <translation>Hash</translation>
    </message>
    <message>
        <source>lookup3</source>
        <translation>lookup3</translation>
    </message>
    <message>
        <source>Byte sum (weak)</source>
        <translation>Suma de bytes (débil)</translation>
    </message>
    <message>
        <source>First byte (weak)</source>
        <translation>Primer byte (débil)</translation>
    </message>
    <message>
        <source>Length (weak)</source>
        <translation>Longitud (débil)</translation>
    </message>
    <message>
        <source>Always 0 (worst)</source>
        <translation>Siempre 0 (el peor)</translation>
    </message>
    <message>
        <source>k mod m (numbers)</source>
        <translation>k mod m (números)</translation>
    </message>
    <message>
        <source>m</source>
        <comment>the m of k mod m</comment>
        <translation>m</translation>
    </message>
    <message>
        <source>Buckets in use</source>
        <translation>Cubetas en uso</translation>
    </message>
    <message>
        <source>Most keys in a bucket</source>
        <translation>Máx. de claves por cubeta</translation>
    </message>
    <message>
        <source>Levels of the tallest tree</source>
        <translation>Niveles del árbol más alto</translation>
    </message>
    <message>
        <source>Comparisons to find a key</source>
        <translation>Comparaciones por búsqueda</translation>
    </message>
    <message>
        <source>Files and capacity</source>
        <translation>Archivos y capacidad</translation>
    </message>
    <message>
        <source>Load keys…</source>
        <translation>Cargar claves…</translation>
    </message>
    <message>
        <source>Load keys, one a line</source>
        <translation>Cargar claves, una por línea</translation>
    </message>
    <message>
        <source>Room for</source>
        <comment>labels a number of keys</comment>
        <translation>Sitio para</translation>
    </message>
    <message>
        <source>Reserve</source>
        <comment>a verb: make room</comment>
        <translation>Reservar</translation>
    </message>
    <message>
        <source>A key&apos;s hash picks its bucket, and each bucket is a red-black tree. Insert, find or delete a key to watch every comparison, rotation and recolouring, with its reason.</source>
        <translation>El hash de una clave elige su cubeta, y cada cubeta es un árbol rojinegro. Inserta, busca o elimina una clave para ver cada comparación, rotación y cambio de color, con su motivo.</translation>
    </message>
    <message>
        <source>lookup3 spreads keys so well that few trees have more than two. Choose a weak hash to crowd them: even with every key in one bucket, the tree&apos;s height grows only with the logarithm of their number.</source>
        <translation>lookup3 reparte tan bien las claves que pocos árboles tienen más de dos. Elige un hash débil para amontonarlas: incluso con todas en una cubeta, la altura del árbol solo crece con el logaritmo de su número.</translation>
    </message>
    <message>
        <source>Open or paste text to load one key a line, with its value after a tab. With k mod m, type a whole list of numbers at once. Clear empties the map. Changing the hash places the same keys again, and starts Undo afresh.</source>
        <translation>Abre o pega texto para cargar una clave por línea, con su valor tras un tabulador. Con k mod m, escribe toda una lista de números de una vez. Vaciar deja la tabla sin claves. Cambiar el hash recoloca las mismas claves y reinicia Deshacer.</translation>
    </message>
    <message>
        <source>Insert the typed key</source>
        <translation>Insertar la clave escrita</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>Buscarla</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Eliminarla</translation>
    </message>
    <message>
        <source>Step back and on</source>
        <translation>Un paso atrás o adelante</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a bucket; in the tree, go to a child or the parent</source>
        <translation>Elegir cubeta; en el árbol, ir a un hijo o al padre</translation>
    </message>
    <message>
        <source>In the tree, delete the chosen key</source>
        <translation>En el árbol, eliminar la clave elegida</translation>
    </message>
    <message>
        <source>Type a key first, or click one in the tree.</source>
        <translation>Escribe primero una clave, o haz clic en una del árbol.</translation>
    </message>
    <message>
        <source>Placing the keys</source>
        <translation>Colocando las claves</translation>
    </message>
    <message>
        <source>Keys loaded: %1. Repeats left out: %2.</source>
        <translation>Claves cargadas: %1. Repetidas omitidas: %2.</translation>
    </message>
    <message>
        <source>Reading the keys</source>
        <translation>Leyendo las claves</translation>
    </message>
    <message>
        <source>Hash map</source>
        <translation>Tabla hash</translation>
    </message>
</context>
<context>
    <name>parlor::hashmap::TreeView</name>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Bucket %1</source>
        <translation>Cubeta %1</translation>
    </message>
    <message>
        <source>%1: %2, on level %3, hash %4</source>
        <comment>%1 is a key and %2 its colour</comment>
        <translation>%1: %2, en el nivel %3, hash %4</translation>
    </message>
    <message>
        <source>red</source>
        <comment>a node&apos;s colour</comment>
        <translation>rojo</translation>
    </message>
    <message>
        <source>black</source>
        <comment>a node&apos;s colour</comment>
        <translation>negro</translation>
    </message>
    <message>
        <source>This bucket is empty.</source>
        <translation>Esta cubeta está vacía.</translation>
    </message>
    <message>
        <source>↑ Levels above: %1</source>
        <translation>↑ Niveles por encima: %1</translation>
    </message>
</context>
<context>
    <name>parlor::knight::Building</name>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a kind of tour</comment>
        <translation>Abierto</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>a kind of tour</comment>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Start row</source>
        <translation>Fila inicial</translation>
    </message>
    <message>
        <source>Start column</source>
        <translation>Columna inicial</translation>
    </message>
    <message>
        <source>Count all tours</source>
        <translation>Contar los recorridos</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Look at a square</source>
        <translation>Mirar una casilla</translation>
    </message>
    <message>
        <source>Zoom in, out, or to fit</source>
        <translation>Acercar, alejar o ajustar</translation>
    </message>
    <message>
        <source>Building the tour</source>
        <translation>Creando el recorrido</translation>
    </message>
    <message>
        <source>No such tour</source>
        <translation>No hay tal recorrido</translation>
    </message>
    <message>
        <source>Part of a tour</source>
        <translation>Parte de un recorrido</translation>
    </message>
    <message>
        <source>A closed tour</source>
        <translation>Un recorrido cerrado</translation>
    </message>
    <message>
        <source>A tour</source>
        <translation>Un recorrido</translation>
    </message>
    <message>
        <source>Counting tours</source>
        <translation>Contando recorridos</translation>
    </message>
    <message>
        <source>Closed tours on this board: %L1. Each counts once, whatever its start and direction.</source>
        <translation>Recorridos cerrados en este tablero: %L1. Cada uno cuenta una vez, sean cuales sean su inicio y su sentido.</translation>
    </message>
    <message>
        <source>Tours on this board: %L1, from every start and in both directions.</source>
        <translation>Recorridos en este tablero: %L1, desde cada inicio y en ambos sentidos.</translation>
    </message>
    <message>
        <source>Numbered board</source>
        <translation>Tablero numerado</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
</context>
<context>
    <name>parlor::knight::LargeView</name>
    <message>
        <source>Built tour</source>
        <translation>Recorrido creado</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>square %L1</source>
        <translation>casilla %L1</translation>
    </message>
</context>
<context>
    <name>parlor::knight::Page</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Visit every square once with a knight, which moves two squares one way and one across. Start anywhere. A closed tour must also end one move from its start.</source>
        <translation>Visita cada casilla una vez con un caballo, que salta dos casillas en una dirección y una de lado. Empieza donde quieras. Un recorrido cerrado debe además acabar a un salto de su inicio.</translation>
    </message>
    <message>
        <source>Rings mark the squares within reach, and each free square shows how many moves lead on from it. Going to the lowest number is Warnsdorff&apos;s rule, and nearly always works. Click a visited square to go back to it.</source>
        <translation>Los aros marcan las casillas a tu alcance, y cada casilla libre muestra cuántas salidas tiene. Ir al número más bajo es la regla de Warnsdorff, y casi siempre funciona. Haz clic en una casilla visitada para volver a ella.</translation>
    </message>
    <message>
        <source>Watch shows that rule and three others at work, and Trials charts how often each succeeds. Build makes a tour of any board up to 1000×1000 or says why there is none, and counts the tours of small boards.</source>
        <translation>Ver muestra esa regla y otras tres en acción, y Pruebas compara en un gráfico cuántas veces acierta cada una. Crear genera un recorrido de cualquier tablero de hasta 1000×1000 o dice por qué no lo hay, y cuenta los recorridos de los tableros pequeños.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Elegir casilla</translation>
    </message>
    <message>
        <source>Next one in reach</source>
        <translation>Siguiente al alcance</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir ahí</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>In Build, zoom in, out, or to fit</source>
        <translation>En Crear, acercar, alejar o ajustar</translation>
    </message>
    <message>
        <source>Finish from here</source>
        <translation>Terminar desde aquí</translation>
    </message>
    <message>
        <source>Searching for a tour</source>
        <translation>Buscando un recorrido</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a kind of tour</comment>
        <translation>Abierto</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>a kind of tour</comment>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Count onward moves</source>
        <translation>Contar las salidas</translation>
    </message>
    <message>
        <source>Warn of dead ends</source>
        <translation>Avisar de callejones</translation>
    </message>
    <message>
        <source>Reading the tour</source>
        <translation>Leyendo el recorrido</translation>
    </message>
    <message>
        <source>The knight cannot jump there. Rings mark the squares within reach.</source>
        <translation>El caballo no puede saltar ahí. Los aros marcan las casillas a su alcance.</translation>
    </message>
    <message>
        <source>Pick a start</source>
        <translation>Elige el inicio</translation>
    </message>
    <message>
        <source>Tour complete</source>
        <translation>Recorrido completo</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>Every square is visited, and the tour is closed: one more move leads home.</source>
        <translation>Todas las casillas están visitadas, y el recorrido es cerrado: un salto más lleva al inicio.</translation>
    </message>
    <message>
        <source>Every square is visited.</source>
        <translation>Todas las casillas están visitadas.</translation>
    </message>
    <message>
        <source>closed</source>
        <comment>a kind of tour, in a level&apos;s name</comment>
        <translation>cerrado</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballo</translation>
    </message>
</context>
<context>
    <name>parlor::knight::Trials</name>
    <message>
        <source>Tours</source>
        <translation>Recorridos</translation>
    </message>
    <message>
        <source>Smallest side</source>
        <translation>Lado menor</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>Lado mayor</translation>
    </message>
    <message>
        <source>Look-ahead depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Run trials</source>
        <translation>Iniciar pruebas</translation>
    </message>
    <message>
        <source>Each tour starts on a random square. On an odd board, nearly half of them have no tour.</source>
        <translation>Cada recorrido empieza en una casilla al azar. En un tablero impar, casi la mitad de ellas no tienen recorrido.</translation>
    </message>
    <message>
        <source>Success rates</source>
        <translation>Tasas de éxito</translation>
    </message>
    <message>
        <source>Success rates as a table</source>
        <translation>Tasas de éxito en tabla</translation>
    </message>
    <message>
        <source>Read the chart</source>
        <translation>Leer el gráfico</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a rule&apos;s name and a board&apos;s size</comment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Tours completed</source>
        <translation>Recorridos completados</translation>
    </message>
    <message>
        <source>Run the trials to see how often each rule completes a tour.</source>
        <translation>Inicia las pruebas para ver cuántas veces completa un recorrido cada regla.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>En curso…</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
</context>
<context>
    <name>parlor::knight::View</name>
    <message>
        <source>knight, square %1</source>
        <translation>caballo, casilla %1</translation>
    </message>
    <message>
        <source>square %1</source>
        <translation>casilla %1</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>al alcance</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>%1, onward moves: %2</source>
        <translation>%1, salidas: %2</translation>
    </message>
</context>
<context>
    <name>parlor::knight::Watching</name>
    <message>
        <source>Warnsdorff</source>
        <translation>Warnsdorff</translation>
    </message>
    <message>
        <source>Look-ahead</source>
        <translation>Anticipación</translation>
    </message>
    <message>
        <source>Roth</source>
        <translation>Roth</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Walk board</source>
        <translation>Tablero del paseo</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Elegir casilla</translation>
    </message>
    <message>
        <source>Run from there</source>
        <translation>Iniciar desde ahí</translation>
    </message>
    <message>
        <source>Measured on this board, in %L1 walks from random squares: %L2% finish at this depth, and %L3% with no look-ahead.</source>
        <translation>Medido en este tablero, en %L1 paseos desde casillas al azar: el %L2% termina con esta profundidad, y el %L3% sin anticipación.</translation>
    </message>
    <message>
        <source>Tour complete</source>
        <translation>Recorrido completo</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Sin salida</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::BoardView</name>
    <message>
        <source>Mastermind board</source>
        <translation>Tablero de Mastermind</translation>
    </message>
    <message>
        <source>the code</source>
        <translation>el código</translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation>intento %1</translation>
    </message>
    <message>
        <source>%1, peg %2</source>
        <translation>%1, ficha %2</translation>
    </message>
    <message>
        <source>no feedback</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Tu código</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>El código</translation>
    </message>
    <message>
        <source>Type digits only. That cost you no try.</source>
        <translation>Escribe solo cifras. No te cuenta como intento.</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>pegs of feedback</comment>
        <translation>Negras</translation>
    </message>
    <message>
        <source>White</source>
        <comment>pegs of feedback</comment>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb, on a button</comment>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Guess</source>
        <comment>a verb, on a button</comment>
        <translation>Probar</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::Page</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Coach me</source>
        <translation>Con tutor</translation>
    </message>
    <message>
        <source>Counts the codes that remain, and says when a guess went against earlier feedback</source>
        <translation>Cuenta los códigos que quedan, y avisa si un intento contradice respuestas anteriores</translation>
    </message>
    <message>
        <source>Check me</source>
        <translation>Corrígeme</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Tu código</translation>
    </message>
    <message>
        <source>Finds a wrong answer of yours. The computer never uses it to guess.</source>
        <translation>Encuentra una respuesta tuya equivocada. La máquina nunca lo usa para adivinar.</translation>
    </message>
    <message>
        <source>Break the hidden code. Each guess earns a black peg for every right digit in the right place, and a white peg for every right digit elsewhere. A digit earns only as many pegs as the code has copies of it.</source>
        <translation>Descifra el código oculto. Cada intento recibe una ficha negra por cada cifra correcta en su sitio, y una blanca por cada cifra correcta en otro sitio. Una cifra solo recibe tantas fichas como veces aparece en el código.</translation>
    </message>
    <message>
        <source>Type a guess, or click the pegs beside the board. Clicking a peg of an earlier guess copies it.</source>
        <translation>Escribe un intento, o haz clic en las fichas junto al tablero. Un clic en una ficha de un intento anterior la copia.</translation>
    </message>
    <message>
        <source>The coach counts the codes that still fit, and says when a guess went against earlier feedback. Hint checks the guess that you have entered, and fills in the best one.</source>
        <translation>El tutor cuenta los códigos que aún encajan, y avisa si un intento contradice respuestas anteriores. Pista comprueba el intento que has escrito y pone el mejor.</translation>
    </message>
    <message>
        <source>When the computer guesses, think of a code and answer with its black and white pegs. It says so if an answer cannot be right; type your code under Check me to find the slip.</source>
        <translation>Cuando adivina la máquina, piensa un código y responde con sus fichas negras y blancas. Te avisa si una respuesta no puede ser cierta; escribe tu código en Corrígeme para dar con el despiste.</translation>
    </message>
    <message>
        <source>Place a peg</source>
        <translation>Poner una ficha</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a peg</source>
        <translation>Elegir ficha</translation>
    </message>
    <message>
        <source>Copy a peg of an earlier guess</source>
        <translation>Copiar una ficha de un intento anterior</translation>
    </message>
    <message>
        <source>Clear the guess</source>
        <translation>Borrar el intento</translation>
    </message>
    <message>
        <source>Answer the computer: 2 black, 1 white</source>
        <translation>Responder a la máquina: 2 negras, 1 blanca</translation>
    </message>
    <message>
        <source>Black pegs, then white</source>
        <translation>Fichas negras, luego blancas</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb</comment>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Broken in %1</source>
        <comment>the code was broken in %1 guesses</comment>
        <translation>Descifrado en %1</translation>
    </message>
    <message>
        <source>The code was %1</source>
        <translation>El código era %1</translation>
    </message>
    <message>
        <source>Out of tries</source>
        <translation>Sin intentos</translation>
    </message>
    <message>
        <source>Your code held</source>
        <comment>the computer did not break it</comment>
        <translation>Tu código resistió</translation>
    </message>
    <message>
        <source>Guess %1 of %2</source>
        <translation>Intento %1 de %2</translation>
    </message>
    <message>
        <source>The computer guesses %1</source>
        <translation>La máquina prueba %1</translation>
    </message>
    <message>
        <source>Think of a code, and answer each guess with its black and white pegs.</source>
        <translation>Piensa un código, y responde a cada intento con sus fichas negras y blancas.</translation>
    </message>
    <message>
        <source>The computer broke your code on guess %1.</source>
        <translation>La máquina descifró tu código en el intento %1.</translation>
    </message>
    <message>
        <source>The computer ran out of tries.</source>
        <translation>La máquina se quedó sin intentos.</translation>
    </message>
    <message>
        <source>That guess could not have won. %1</source>
        <translation>Ese intento no podía ganar. %1</translation>
    </message>
    <message>
        <source>You broke the code on guess %1.</source>
        <translation>Descifraste el código en el intento %1.</translation>
    </message>
    <message>
        <source>No tries are left. The code was %1.</source>
        <translation>No quedan intentos. El código era %1.</translation>
    </message>
    <message>
        <source>A game with hints or Undo stays out of the scores.</source>
        <translation>Una partida con pistas o con Deshacer no entra en la clasificación.</translation>
    </message>
    <message>
        <source>Only a newly dealt code enters the scores.</source>
        <translation>Solo un código recién generado entra en la clasificación.</translation>
    </message>
    <message>
        <source>Undo takes answers back.</source>
        <translation>Deshacer retira las respuestas.</translation>
    </message>
    <message>
        <source>Your answers so far fit that code.</source>
        <translation>Hasta ahora, tus respuestas encajan con ese código.</translation>
    </message>
    <message>
        <source>This guess earns %1.</source>
        <translation>Este intento recibe %1.</translation>
    </message>
    <message>
        <source>Those games are in the table already.</source>
        <translation>Esas partidas ya están en la tabla.</translation>
    </message>
    <message>
        <source>Games added to the table: %L1.</source>
        <translation>Partidas añadidas a la tabla: %L1.</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>Tabla de clasificación</translation>
    </message>
    <message>
        <source>no repeats</source>
        <comment>in a level&apos;s name</comment>
        <translation>sin repetir</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Intentos: %1</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::ScoreBoard</name>
    <message>
        <source>Scores</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Import a log…</source>
        <translation>Importar registro…</translation>
    </message>
    <message>
        <source>Import a log of scores</source>
        <translation>Importar un registro de puntuaciones</translation>
    </message>
    <message>
        <source>Games played without hints or Undo enter the table under the player&apos;s name. A failure counts as %1 tries.</source>
        <translation>Las partidas sin pistas ni Deshacer entran en la tabla con el nombre del jugador. Una derrota cuenta como %1 intentos.</translation>
    </message>
    <message>
        <source>The scores cannot be read: %1</source>
        <translation>No se puede leer la clasificación: %1</translation>
    </message>
    <message>
        <source>Position</source>
        <comment>rank in the table</comment>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Fastest</source>
        <comment>fewest tries</comment>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>number of games</comment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::SetupBox</name>
    <message>
        <source>Who guesses</source>
        <translation>Quién adivina</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>La máquina</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>4 × 10</source>
        <translation>4 × 10</translation>
    </message>
    <message>
        <source>4 × 6, classic</source>
        <translation>4 × 6, clásico</translation>
    </message>
    <message>
        <source>5 × 8</source>
        <translation>5 × 8</translation>
    </message>
    <message>
        <source>6 × 10</source>
        <translation>6 × 10</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>The code may repeat a digit</source>
        <translation>El código puede repetir cifras</translation>
    </message>
</context>
<context>
    <name>parlor::maze::MazeAdapter</name>
    <message>
        <source>Solving</source>
        <translation>Resolviendo</translation>
    </message>
</context>
<context>
    <name>parlor::maze::MazeView</name>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>sala %1</translation>
    </message>
    <message>
        <source>door</source>
        <translation>puerta</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>end</source>
        <translation>meta</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>open %1</source>
        <comment>no wall that way; %1 is a way to go, such as left</comment>
        <translation>paso libre %1</translation>
    </message>
</context>
<context>
    <name>parlor::maze::Page</name>
    <message>
        <source>An end needs a cell of floor to itself.</source>
        <translation>Cada extremo necesita su propia celda de suelo.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the maze&apos;s entrance</comment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <comment>the maze&apos;s exit</comment>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Andar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>Mostrar la imagen</translation>
    </message>
    <message>
        <source>How the picture was read</source>
        <translation>Cómo se leyó la imagen</translation>
    </message>
    <message>
        <source>Watch the search</source>
        <translation>Ver la búsqueda</translation>
    </message>
    <message>
        <source>New mazes</source>
        <translation>Laberintos nuevos</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Ficha…</translation>
    </message>
    <message>
        <source>Or open a sample bitmap:</source>
        <translation>O abre una imagen de muestra:</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>Courtyards</source>
        <translation>Patios</translation>
    </message>
    <message>
        <source>The solid line is a shortest route from S to E. Drag from floor to build walls, and from a wall to demolish them; the route follows as you draw. Drag S and E to move them.</source>
        <translation>La línea continua es una ruta mínima de S a E. Arrastra desde el suelo para levantar muros, y desde un muro para derribarlos; la ruta se adapta mientras dibujas. Arrastra S y E para moverlas.</translation>
    </message>
    <message>
        <source>Open, drop or paste a picture of a maze, and it is solved. The panel shows how it was read, and corrects any guess. Text grids and Moving AI maps open too.</source>
        <translation>Abre, suelta o pega la imagen de un laberinto, y queda resuelto. El panel muestra cómo se leyó y permite corregir cualquier suposición. También se abren cuadrículas de texto y mapas de Moving AI.</translation>
    </message>
    <message>
        <source>Choose Walk to find the way yourself, against the clock. At the end your way is laid beside the best. A diagonal move counts as √2, and never cuts a corner.</source>
        <translation>Elige Andar para buscar tú el camino, contra reloj. Al final, tu camino se muestra junto al mejor. Un paso en diagonal cuenta como √2, y nunca corta una esquina.</translation>
    </message>
    <message>
        <source>Build or demolish</source>
        <translation>Levantar o derribar</translation>
    </message>
    <message>
        <source>Put the start or end here</source>
        <translation>Poner aquí el inicio o la meta</translation>
    </message>
    <message>
        <source>Walk, by the arrow keys</source>
        <translation>Andar, con las flechas</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>flecha</translation>
    </message>
    <message>
        <source>Run to the next choice</source>
        <translation>Correr hasta el próximo cruce</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor, or walk</source>
        <translation>Mover el cursor, o andar</translation>
    </message>
    <message>
        <source>Walk diagonally</source>
        <translation>Andar en diagonal</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Period</source>
        <comment>the full stop key</comment>
        <translation>Punto</translation>
    </message>
    <message>
        <source>One step of the search</source>
        <translation>Un paso de la búsqueda</translation>
    </message>
    <message>
        <source>+, −, 0, wheel</source>
        <translation>+, −, 0, rueda</translation>
    </message>
    <message>
        <source>Zoom in, out, or to fit</source>
        <translation>Acercar, alejar o ajustar</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>arrastrar</translation>
    </message>
    <message>
        <source>Pan; the middle button does too</source>
        <translation>Desplazar; también con el botón central</translation>
    </message>
    <message>
        <source>Carving the maze</source>
        <translation>Excavando el laberinto</translation>
    </message>
    <message>
        <source>Reading the maze</source>
        <translation>Leyendo el laberinto</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Leyendo la imagen</translation>
    </message>
    <message>
        <source>The maze in this picture is unclear. %1 Click its start and then its end, or crop the picture.</source>
        <translation>El laberinto de esta imagen no está claro. %1 Haz clic en su inicio y luego en su meta, o recorta la imagen.</translation>
    </message>
    <message>
        <source>Running the scenario</source>
        <translation>Ejecutando el escenario</translation>
    </message>
    <message>
        <source>%L1×%L2 corridors</source>
        <translation>%L1×%L2 pasillos</translation>
    </message>
    <message>
        <source>%L1×%L2 pixels</source>
        <translation>%L1×%L2 píxeles</translation>
    </message>
    <message>
        <source>%L1×%L2 cells</source>
        <translation>%L1×%L2 celdas</translation>
    </message>
    <message>
        <source>Click the end</source>
        <translation>Haz clic en la meta</translation>
    </message>
    <message>
        <source>Click the start</source>
        <translation>Haz clic en el inicio</translation>
    </message>
    <message>
        <source>You are out</source>
        <comment>the way out was found</comment>
        <translation>Has salido</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Pasos: %1</translation>
    </message>
    <message>
        <source>Your moves: %1. The best: %2.</source>
        <translation>Tus pasos: %1. El mínimo: %2.</translation>
    </message>
    <message>
        <source>Walk to E</source>
        <translation>Llega hasta E</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>No hay ruta</translation>
    </message>
    <message>
        <source>Walls close S off from E.</source>
        <translation>Los muros separan S de E.</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <comment>a route&apos;s rank and length</comment>
        <translation>(%1) %2</translation>
    </message>
    <message>
        <source>Then %1</source>
        <comment>%1 lists the next shortest routes</comment>
        <translation>Luego %1</translation>
    </message>
    <message>
        <source>The only route, in %1</source>
        <comment>%1 is the maze&apos;s size, which is also shown alone</comment>
        <translation>La única ruta, en %1</translation>
    </message>
    <message>
        <source>Shortest route in %1</source>
        <comment>%1 is the maze&apos;s size, which is also shown alone</comment>
        <translation>Ruta más corta en %1</translation>
    </message>
    <message>
        <source>Out in %1, by a shortest route.</source>
        <comment>%1 is the time taken</comment>
        <translation>Saliste en %1, por una ruta mínima.</translation>
    </message>
    <message>
        <source>Out in %1. Your way, the wide line, was %L2% longer than the best, the thin one.</source>
        <translation>Saliste en %1. Tu camino, la línea gruesa, fue un %L2% más largo que el mejor, la fina.</translation>
    </message>
    <message>
        <source>Finding the way</source>
        <translation>Buscando el camino</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mediano</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>a maze&apos;s shape</comment>
        <translation>Redondo</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Diagonal steps</source>
        <translation>Pasos en diagonal</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Outline</source>
        <comment>a maze&apos;s shape</comment>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
</context>
<context>
    <name>parlor::maze::PicturePanel</name>
    <message>
        <source>The picture, with its walls in blue and its margin in amber</source>
        <translation>La imagen, con los muros en azul y el margen en ámbar</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Walls are</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>the tone of the walls</comment>
        <translation>Oscuros</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>the tone of the walls</comment>
        <translation>Claros</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Las detectadas</translation>
    </message>
    <message>
        <source>Each pixel</source>
        <translation>Cada píxel</translation>
    </message>
    <message>
        <source>Reduce to…</source>
        <translation>Reducir a…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>The margin is floor too</source>
        <translation>El margen también es suelo</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>rotate the picture</comment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Crop…</source>
        <translation>Recortar…</translation>
    </message>
    <message>
        <source>Guess again</source>
        <translation>Releer</translation>
    </message>
    <message>
        <source>A grid of %1×%2, at %L3 px a cell.</source>
        <translation>Una cuadrícula de %1×%2, a %L3 px por celda.</translation>
    </message>
    <message>
        <source>Straightened by %L1°.</source>
        <translation>Enderezada %L1°.</translation>
    </message>
    <message>
        <source>Solved pixel by pixel.</source>
        <translation>Resuelto píxel a píxel.</translation>
    </message>
    <message>
        <source>The page was found and laid flat.</source>
        <translation>Se detectó la página y se aplanó.</translation>
    </message>
    <message>
        <source>Uneven light was levelled.</source>
        <translation>Se igualó la luz irregular.</translation>
    </message>
    <message>
        <source>The ends are its coloured marks.</source>
        <translation>Los extremos son sus marcas de color.</translation>
    </message>
    <message>
        <source>The ends are its openings.</source>
        <translation>Los extremos son sus aberturas.</translation>
    </message>
    <message>
        <source>The ends are where its drawings or its roads&apos; tips are.</source>
        <translation>Los extremos están en sus dibujos o en las puntas de sus caminos.</translation>
    </message>
    <message>
        <source>One end is its middle.</source>
        <translation>Un extremo es su centro.</translation>
    </message>
    <message>
        <source>The ends are a guess: drag S and E.</source>
        <translation>Los extremos son una suposición: arrastra S y E.</translation>
    </message>
</context>
<context>
    <name>parlor::maze::RecipePanel</name>
    <message>
        <source>Cutting out the shape</source>
        <translation>Recortando la forma</translation>
    </message>
    <message>
        <source>MAZE</source>
        <comment>a sample word to shape a maze as</comment>
        <translation>HOLA</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>a maze&apos;s shape</comment>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>a maze&apos;s shape</comment>
        <translation>Redondo</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Word or picture</source>
        <translation>Palabra o imagen</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>From a picture…</source>
        <translation>De una imagen…</translation>
    </message>
    <message>
        <source>A picture to take the shape of</source>
        <translation>Una imagen de la que tomar la forma</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>In corridors</source>
        <translation>En pasillos</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>Vuelta atrás</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Bucles</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>How many of the dead ends are opened</source>
        <translation>Cuántos de los callejones sin salida se abren</translation>
    </message>
</context>
<context>
    <name>parlor::maze::RoutePanel</name>
    <message>
        <source>Show the route</source>
        <translation>Mostrar la ruta</translation>
    </message>
    <message>
        <source>Diagonal moves</source>
        <translation>Pasos en diagonal</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Rutas</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>False turns: %L1</source>
        <translation>Desvíos falsos: %L1</translation>
    </message>
</context>
<context>
    <name>parlor::maze::SearchPanel</name>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>En anchura</translation>
    </message>
    <message>
        <source>Jump point</source>
        <translation>Puntos de salto</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Compare all four</source>
        <translation>Comparar los cuatro</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
</context>
<context>
    <name>parlor::maze::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>labels the choice of what to print</comment>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>New mazes, as chosen</source>
        <translation>Laberintos nuevos, según lo elegido</translation>
    </message>
    <message>
        <source>This maze</source>
        <translation>Este laberinto</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>Por página</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the US paper size</comment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Add the answers at the end</source>
        <translation>Añadir las soluciones al final</translation>
    </message>
</context>
<context>
    <name>parlor::mines::BoardView</name>
    <message>
        <source>exploded mine</source>
        <translation>mina explotada</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a cell, read aloud</comment>
        <translation>en blanco</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandera errónea</translation>
    </message>
    <message>
        <source>flag</source>
        <comment>a cell, read aloud</comment>
        <translation>bandera</translation>
    </message>
    <message>
        <source>mine</source>
        <comment>a cell, read aloud</comment>
        <translation>mina</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>interrogante</translation>
    </message>
    <message>
        <source>covered</source>
        <comment>a cell, read aloud</comment>
        <translation>tapada</translation>
    </message>
    <message>
        <source>%1, safe start</source>
        <comment>%1 is what a cell shows, read aloud</comment>
        <translation>%1, inicio seguro</translation>
    </message>
    <message>
        <source>%1, was safe</source>
        <comment>%1 is what a cell shows, read aloud</comment>
        <translation>%1, era segura</translation>
    </message>
    <message>
        <source>%1, risk %2</source>
        <comment>%1 is what a cell shows, read aloud</comment>
        <translation>%1, riesgo %2</translation>
    </message>
    <message>
        <source>Next board (N)</source>
        <translation>Otro tablero (N)</translation>
    </message>
</context>
<context>
    <name>parlor::mines::LevelPanel</name>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Diabólica</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>how the mines are laid</comment>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Safe first click</source>
        <translation>Primer clic seguro</translation>
    </message>
    <message>
        <source>Open start</source>
        <comment>the first click opens an area</comment>
        <translation>Inicio abierto</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Sin adivinar</translation>
    </message>
    <message>
        <source>The first click is always safe. It can also be sure to open an area, and to lead to a board that logic alone will clear.</source>
        <translation>El primer clic siempre es seguro. También se puede garantizar que abra una zona, y que lleve a un tablero que se despeje solo con lógica.</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>any difficulty</comment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>The hardest step that the board needs: one number, two, a longer chain, or counting the mines.</source>
        <translation>El paso más difícil que exige el tablero: un número, dos, una cadena más larga o contar las minas.</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <translation>Ajustar a la ventana</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 píxeles</translation>
    </message>
    <message>
        <source>Cells</source>
        <comment>the cells&apos; size</comment>
        <translation>Casillas</translation>
    </message>
</context>
<context>
    <name>parlor::mines::Page</name>
    <message>
        <source>Play</source>
        <comment>a view&apos;s name</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a view&apos;s name</comment>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>a view&apos;s name</comment>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>best results</comment>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Open every cell that holds no mine. A number tells how many of the eight cells around it do. The first click is always safe, and flags are only reminders: you win without them too.</source>
        <translation>Abre todas las casillas sin mina. Un número dice cuántas de las ocho que lo rodean tienen una. El primer clic siempre es seguro, y las banderas son solo recordatorios: también se gana sin ellas.</translation>
    </message>
    <message>
        <source>Once a number has as many flags as it says, click it to open the rest around it. This is a chord.</source>
        <translation>Cuando un número tenga tantas banderas como indica, haz clic en él para abrir el resto de su alrededor. Eso es un acorde.</translation>
    </message>
    <message>
        <source>A hint rings the numbers that prove it; ask again to play it. Hints, odds, Undo and the computer&apos;s moves mark a game as helped, and its time then does not count.</source>
        <translation>Una pista rodea los números que la demuestran; pídela otra vez para jugarla. Las pistas, las probabilidades, Deshacer y las jugadas de la máquina marcan la partida como ayudada, y entonces su tiempo no cuenta.</translation>
    </message>
    <message>
        <source>Review plays the last finished game back and judges every click. Train drills the patterns that you miss. Replays from Arbiter, Viennasweeper and EVF programs open like any file.</source>
        <translation>Revisar reproduce la última partida terminada y juzga cada clic. Entrenar te hace practicar los patrones que se te escapan. Las repeticiones de Arbiter, Viennasweeper y los programas EVF se abren como cualquier archivo.</translation>
    </message>
    <message>
        <source>Open, or chord</source>
        <translation>Abrir, o acorde</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>to set a flag</comment>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Otro tablero</translation>
    </message>
    <message>
        <source>Flag mode, odds</source>
        <translation>Modo bandera, probabilidades</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>to move the cursor</comment>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Larger cells, smaller, or fitted</source>
        <translation>Casillas mayores, menores o ajustadas</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic central</translation>
    </message>
    <message>
        <source>Chord, as both buttons do</source>
        <translation>Acorde, como con los dos botones</translation>
    </message>
    <message>
        <source>Drop the hint</source>
        <translation>Quitar la pista</translation>
    </message>
    <message>
        <source>This applies from the next board on.</source>
        <translation>Se aplicará desde el próximo tablero.</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Modo bandera</translation>
    </message>
    <message>
        <source>A plain click sets a flag, and a right click opens</source>
        <translation>El clic normal pone una bandera, y el derecho abre</translation>
    </message>
    <message>
        <source>Show odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Each covered cell&apos;s exact chance of being a mine, in percent. This counts as help.</source>
        <translation>La probabilidad exacta de que cada casilla tapada sea una mina, en porcentaje. Cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Risk here</source>
        <translation>Riesgo aquí</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Interrogantes</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Mismo tablero</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>Ver jugar a la máquina</translation>
    </message>
    <message>
        <source>Laying mines that need no guess</source>
        <translation>Colocando minas para no tener que adivinar</translation>
    </message>
    <message>
        <source>The day&apos;s board needs no guess. Start at the tick.</source>
        <translation>El tablero del día no exige adivinar. Empieza en la marca.</translation>
    </message>
    <message>
        <source>%1, logic: %2</source>
        <comment>%1 is the board&apos;s level or size</comment>
        <translation>%1, lógica: %2</translation>
    </message>
    <message>
        <source>%1, from a replay</source>
        <comment>%1 is the board&apos;s level or size</comment>
        <translation>%1, de una repetición</translation>
    </message>
    <message>
        <source>%1, helped</source>
        <comment>%1 is the board&apos;s level or size</comment>
        <translation>%1, con ayuda</translation>
    </message>
    <message>
        <source>Open any cell: the first is safe</source>
        <translation>Abre una casilla: la primera es segura</translation>
    </message>
    <message>
        <source>Cleared</source>
        <comment>the board is won</comment>
        <translation>Despejado</translation>
    </message>
    <message>
        <source>Mine hit</source>
        <translation>Mina pisada</translation>
    </message>
    <message>
        <source>Counting layouts</source>
        <translation>Contando disposiciones</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Cleared, with help, so the time does not count.</source>
        <translation>Despejado, con ayuda, así que el tiempo no cuenta.</translation>
    </message>
    <message>
        <source>Cleared, in your best time yet.</source>
        <translation>Despejado, con tu mejor tiempo hasta ahora.</translation>
    </message>
    <message>
        <source>Cleared without help, and without flags.</source>
        <translation>Despejado sin ayuda y sin banderas.</translation>
    </message>
    <message>
        <source>Cleared without help.</source>
        <translation>Despejado sin ayuda.</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Repasando</translation>
    </message>
    <message>
        <source>%1 Hint again plays it.</source>
        <translation>%1 Pide otra pista para jugarla.</translation>
    </message>
    <message>
        <source>Looking for a hint</source>
        <translation>Buscando una pista</translation>
    </message>
    <message>
        <source>Reading the board</source>
        <translation>Leyendo el tablero</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <translation>Tablero de Buscaminas</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Minas: %1</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Sin adivinar</translation>
    </message>
    <message>
        <source>easy</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>fácil</translation>
    </message>
    <message>
        <source>medium</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>media</translation>
    </message>
    <message>
        <source>hard</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>difícil</translation>
    </message>
    <message>
        <source>fiendish</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>diabólica</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>Buscaminas</translation>
    </message>
</context>
<context>
    <name>parlor::mines::RecordsView</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>best results</comment>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Trend of wins</source>
        <translation>Evolución de las victorias</translation>
    </message>
    <message>
        <source>Of wins without help</source>
        <translation>De victorias sin ayuda</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>Wins appear here.</source>
        <translation>Aquí aparecen las victorias.</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>a chart&apos;s axis: the number of a won game</comment>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Each win</source>
        <translation>Cada victoria</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Without flags</source>
        <translation>Sin banderas</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>3BV a second</source>
        <translation>3BV por segundo</translation>
    </message>
</context>
<context>
    <name>parlor::mines::ReviewView</name>
    <message>
        <source>Reviewed board</source>
        <translation>Tablero revisado</translation>
    </message>
    <message>
        <source>Time for each click</source>
        <translation>Tiempo de cada clic</translation>
    </message>
    <message>
        <source>Run the replay</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Click</source>
        <comment>which click of the replay is shown</comment>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>Previous finding</source>
        <translation>Hallazgo anterior</translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation>Hallazgo siguiente</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Demostrados</translation>
    </message>
    <message>
        <source>Clicks and chords that the numbers proved</source>
        <translation>Clics y acordes que los números demostraban seguros</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Apuestas forzosas</translation>
    </message>
    <message>
        <source>Nothing was certainly safe, or no number would ever have settled the cell</source>
        <translation>Nada era seguro con certeza, o ningún número habría aclarado nunca la casilla</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Apuestas de más</translation>
    </message>
    <message>
        <source>Another cell was certainly safe</source>
        <translation>Otra casilla era segura con certeza</translation>
    </message>
    <message>
        <source>Slips</source>
        <comment>careless mistakes</comment>
        <translation>Despistes</translation>
    </message>
    <message>
        <source>Proved mines opened, and proved safe cells flagged</source>
        <translation>Minas demostradas que se abrieron, y casillas seguras con bandera</translation>
    </message>
    <message>
        <source>Chance to survive</source>
        <translation>Prob. de sobrevivir</translation>
    </message>
    <message>
        <source>Of all the guesses made, taken together</source>
        <translation>A todas las apuestas hechas, en conjunto</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>The mines that these guesses hit on average, less those that they did</source>
        <translation>Las minas que estas apuestas pisan de media, menos las que pisaron</translation>
    </message>
    <message>
        <source>Clicks to save</source>
        <comment>clicks that could have been spared</comment>
        <translation>Clics ahorrables</translation>
    </message>
    <message>
        <source>By the chords that the review points out, their flags paid for</source>
        <translation>Con los acordes que señala la revisión, descontadas sus banderas</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>En qué se fue el tiempo</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>time spent on it</comment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Flagging</source>
        <comment>time spent on it</comment>
        <translation>Poner banderas</translation>
    </message>
    <message>
        <source>Guessing</source>
        <comment>time spent on it</comment>
        <translation>Adivinar</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Clics inútiles</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>a heading: how well the game was played</comment>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Run, or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Izquierda, Derecha</translation>
    </message>
    <message>
        <source>Click by click</source>
        <translation>Clic a clic</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Arriba, Abajo</translation>
    </message>
    <message>
        <source>Finding by finding</source>
        <translation>De hallazgo en hallazgo</translation>
    </message>
    <message>
        <source>No game yet</source>
        <translation>Aún no hay partida</translation>
    </message>
    <message>
        <source>Finish one, or open a replay</source>
        <translation>Termina una, o abre una repetición</translation>
    </message>
    <message>
        <source>Judging every click</source>
        <translation>Juzgando cada clic</translation>
    </message>
    <message>
        <source>−%1 mines</source>
        <comment>%1 has two decimals</comment>
        <translation>−%1 minas</translation>
    </message>
    <message>
        <source>+%1 mines</source>
        <comment>%1 has two decimals</comment>
        <translation>+%1 minas</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The time before each click appears here.</source>
        <translation>Aquí aparece el tiempo previo a cada clic.</translation>
    </message>
    <message>
        <source> s</source>
        <comment>seconds, after a number</comment>
        <translation> s</translation>
    </message>
    <message>
        <source>Time before the click</source>
        <translation>Tiempo antes del clic</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Apuesta forzosa</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Missed chord</source>
        <translation>Acorde omitido</translation>
    </message>
    <message>
        <source>Cleared</source>
        <comment>the board is won</comment>
        <translation>Despejado</translation>
    </message>
    <message>
        <source>Mine hit</source>
        <translation>Mina pisada</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Click %1 of %2</source>
        <translation>Clic %1 de %2</translation>
    </message>
    <message>
        <source>%1 s after the one before</source>
        <translation>%1 s después del anterior</translation>
    </message>
    <message>
        <source>Every click was proved, and no chord would have saved one.</source>
        <translation>Todos los clics estaban demostrados, y ningún acorde habría ahorrado uno.</translation>
    </message>
    <message>
        <source>Pause the replay</source>
        <translation>Pausar la repetición</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a game is being played back</comment>
        <translation>Repetición</translation>
    </message>
</context>
<context>
    <name>parlor::mines::ScorePanel</name>
    <message>
        <source>The fewest clicks that clear this board without chording</source>
        <translation>El mínimo de clics que despejan este tablero sin acordes</translation>
    </message>
    <message>
        <source>The 3BV done, as a share of the clicks made</source>
        <translation>El 3BV hecho, en proporción a los clics dados</translation>
    </message>
    <message>
        <source>What the whole board would have taken at this pace</source>
        <translation>Lo que habría llevado todo el tablero a este ritmo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two counts</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV a second</source>
        <translation>3BV por segundo</translation>
    </message>
    <message>
        <source>Projected time</source>
        <translation>Tiempo estimado</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>Opens, chords</source>
        <comment>counts of two kinds of click</comment>
        <translation>Aperturas, acordes</translation>
    </message>
    <message>
        <source>Flags, wasted clicks</source>
        <translation>Banderas, clics inútiles</translation>
    </message>
</context>
<context>
    <name>parlor::mines::Trainer</name>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>which pattern to practise</comment>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>What I miss</source>
        <translation>Lo que fallo</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Open, then go on</source>
        <translation>Abrir, y luego seguir</translation>
    </message>
    <message>
        <source>Flag, as a note</source>
        <translation>Bandera, como nota</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Otra posición</translation>
    </message>
    <message>
        <source>Looking for the pattern</source>
        <translation>Buscando el patrón</translation>
    </message>
    <message>
        <source>Open a safe cell</source>
        <translation>Abre una casilla segura</translation>
    </message>
    <message>
        <source>Missed</source>
        <comment>a verdict on an answer</comment>
        <translation>Fallaste</translation>
    </message>
    <message>
        <source>Right, %1 in a row</source>
        <translation>Correcto, racha de %1</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>a verdict on an answer</comment>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Click the board to go on</source>
        <translation>Haz clic en el tablero para seguir</translation>
    </message>
    <message>
        <source>missed in play</source>
        <translation>fallado al jugar</translation>
    </message>
    <message>
        <source>%1 of %2, due</source>
        <comment>right answers of tries; the pattern should be practised again</comment>
        <translation>%1 de %2, toca repasar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>%1,%2, colour %3</source>
        <translation>%1,%2, color %3</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::LessonPanel</name>
    <message>
        <source>Error term</source>
        <translation>Término de error</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <translation>Volver a dibujar</translation>
    </message>
    <message>
        <source>At %1,%2 the error is %3.</source>
        <translation>En %1,%2 el error es %3.</translation>
    </message>
    <message>
        <source>That is the end of the line.</source>
        <translation>Ahí termina la línea.</translation>
    </message>
    <message>
        <source>The rest of the line is off the canvas, and is clipped.</source>
        <translation>El resto de la línea queda fuera del lienzo y se recorta.</translation>
    </message>
    <message>
        <source>The true line passes exactly between two pixels: step diagonally, and take away %1.</source>
        <translation>La recta real pasa justo entre dos píxeles: avanza en diagonal y resta %1.</translation>
    </message>
    <message>
        <source>Above zero, the true line is nearer the diagonal pixel: step diagonally, and take away %1.</source>
        <translation>Por encima de cero, la recta real está más cerca del píxel en diagonal: avanza en diagonal y resta %1.</translation>
    </message>
    <message>
        <source>The true line passes exactly between two pixels: step straight on, and add %1.</source>
        <translation>La recta real pasa justo entre dos píxeles: sigue recto y suma %1.</translation>
    </message>
    <message>
        <source>Below zero, the true line is nearer the pixel straight ahead: step straight on, and add %1.</source>
        <translation>Por debajo de cero, la recta real está más cerca del píxel de enfrente: sigue recto y suma %1.</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::Page</name>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Tomar un color</translation>
    </message>
    <message>
        <source>Send to Maze</source>
        <translation>Enviar a Laberinto</translation>
    </message>
    <message>
        <source>Drawing</source>
        <comment>a document&apos;s name</comment>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Step through the last line</source>
        <translation>Última línea paso a paso</translation>
    </message>
    <message>
        <source>Solid shapes</source>
        <translation>Figuras rellenas</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>A canvas of 320×200 pixels, each one of the palette&apos;s 256 colours, as in VGA mode 13h. Drag to draw. The sliders change the chosen colour, and every pixel that uses it.</source>
        <translation>Un lienzo de 320×200 píxeles, cada uno de uno de los 256 colores de la paleta, como en el modo 13h de VGA. Arrastra para dibujar. Los deslizadores cambian el color elegido y todos los píxeles que lo usan.</translation>
    </message>
    <message>
        <source>Lines are drawn by Bresenham&apos;s algorithm, with whole numbers only. Step through the last one to see its error term choose each pixel.</source>
        <translation>Las líneas se trazan con el algoritmo de Bresenham, solo con números enteros. Recorre la última paso a paso para ver cómo su término de error elige cada píxel.</translation>
    </message>
    <message>
        <source>Send to Maze makes the commonest colour floor and all the rest wall. A dot of bright green (colour 10) marks the start, and one of bright red (12) the end.</source>
        <translation>Enviar a Laberinto convierte el color más frecuente en suelo y todos los demás en muro. Un punto verde claro (color 10) marca el inicio, y uno rojo claro (12), la meta.</translation>
    </message>
    <message>
        <source>Choose a tool</source>
        <translation>Elegir herramienta</translation>
    </message>
    <message>
        <source>Begin or end a shape</source>
        <translation>Empezar o acabar una figura</translation>
    </message>
    <message>
        <source>Period</source>
        <comment>the full stop key</comment>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Step through the line</source>
        <translation>La línea paso a paso</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor; ten pixels with Shift</source>
        <translation>Mover el cursor; diez píxeles con Mayús</translation>
    </message>
    <message>
        <source>[ and ]</source>
        <translation>[ y ]</translation>
    </message>
    <message>
        <source>The colour before or after</source>
        <translation>El color anterior o el siguiente</translation>
    </message>
    <message>
        <source>Drop the shape, or stop stepping</source>
        <translation>Descartar la figura, o salir del paso a paso</translation>
    </message>
    <message>
        <source>+, −, 0, wheel</source>
        <translation>+, −, 0, rueda</translation>
    </message>
    <message>
        <source>Zoom in, out, or to fit</source>
        <translation>Acercar, alejar o ajustar</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>arrastrar</translation>
    </message>
    <message>
        <source>Pan; the middle button does too</source>
        <translation>Desplazar; también con el botón central</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>At %1: colour %2</source>
        <translation>En %1: color %2</translation>
    </message>
    <message>
        <source>Round %1, radius %2</source>
        <comment>%1 is a circle&apos;s centre</comment>
        <translation>Centro %1, radio %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Leyendo la imagen</translation>
    </message>
    <message>
        <source>Indexed PNG</source>
        <translation>PNG indexado</translation>
    </message>
    <message>
        <source>Indexed BMP</source>
        <translation>BMP indexado</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::PaletteView</name>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>color %1</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Browsing</name>
    <message>
        <source>Queens</source>
        <translation>Reinas</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Distinct</source>
        <comment>solutions that are not turned or mirrored copies</comment>
        <translation>Distintas</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Distinct leaves out turned and mirrored copies. Past %1 queens, and up to a million, one solution is shown.</source>
        <translation>Distintas omite las copias giradas y reflejadas. Con más de %1 reinas, y hasta un millón, se muestra una sola solución.</translation>
    </message>
    <message>
        <source>Solution board</source>
        <translation>Tablero de la solución</translation>
    </message>
    <message>
        <source>Turn through the solutions</source>
        <translation>Hojear las soluciones</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>flechas</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Elegir casilla</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Finding solutions</source>
        <translation>Buscando soluciones</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>%L1 queens</source>
        <translation>%L1 reinas</translation>
    </message>
    <message>
        <source>Two staircases of knight&apos;s moves</source>
        <translation>Dos escaleras de saltos de caballo</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>%L1 of the first %L2</source>
        <translation>%L1 de las primeras %L2</translation>
    </message>
    <message>
        <source>Boards in its family: %1</source>
        <translation>Tableros de su familia: %1</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Counting</name>
    <message>
        <source>Up to</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Recuentos</translation>
    </message>
    <message>
        <source>Count solutions</source>
        <translation>Contar soluciones</translation>
    </message>
    <message>
        <source>Each size takes about eight times as long as the one before.</source>
        <translation>Cada tamaño tarda unas ocho veces más que el anterior.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Read the table</source>
        <translation>Leer la tabla</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Reinas</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>Todas las soluciones</translation>
    </message>
    <message>
        <source>Distinct</source>
        <comment>solutions that are not turned or mirrored copies</comment>
        <translation>Distintas</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>the activity of counting solutions</comment>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
</context>
<context>
    <name>parlor::queens::LargeView</name>
    <message>
        <source>Large board</source>
        <translation>Tablero grande</translation>
    </message>
    <message>
        <source>this column&apos;s queen is in row %L1</source>
        <translation>la reina de esta columna está en la fila %L1</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Page</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Hojear</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>the activity of counting solutions</comment>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Reinas</translation>
    </message>
    <message>
        <source>Show attacked squares</source>
        <translation>Mostrar casillas atacadas</translation>
    </message>
    <message>
        <source>Place as many queens as the board has rows, so that no two share a row, a column or a diagonal. Click a square to place a queen, and click her again to lift her.</source>
        <translation>Coloca tantas reinas como filas tiene el tablero, sin que dos compartan fila, columna ni diagonal. Haz clic en una casilla para poner una reina, y otra vez en ella para retirarla.</translation>
    </message>
    <message>
        <source>Small crosses mark the squares under attack, and a red line joins two queens that attack each other. Hint says whether the position can still be completed, and what to do next.</source>
        <translation>Unas crucecitas marcan las casillas atacadas, y una línea roja une dos reinas que se atacan. Pista dice si la posición aún se puede completar, y qué hacer después.</translation>
    </message>
    <message>
        <source>Watch shows a search that fills the columns in turn and backs up when it is stuck. Browse turns through the solutions, or shows one for up to a million queens. Count says how many there are.</source>
        <translation>Ver muestra una búsqueda que llena las columnas por turno y retrocede cuando se atasca. Hojear recorre las soluciones, o muestra una con hasta un millón de reinas. Contar dice cuántas hay.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Elegir casilla</translation>
    </message>
    <message>
        <source>Place or lift</source>
        <translation>Poner o retirar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Every queen is on the board. Lift one first.</source>
        <translation>Todas las reinas están en el tablero. Retira una primero.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>No two may share a line</source>
        <translation>No pueden compartir línea</translation>
    </message>
    <message>
        <source>Every queen is placed, and none attacks another.</source>
        <translation>Todas las reinas están colocadas, y ninguna ataca a otra.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
</context>
<context>
    <name>parlor::queens::View</name>
    <message>
        <source>queen, under attack</source>
        <translation>reina, atacada</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>atacada</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>segura</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Watching</name>
    <message>
        <source>Queens</source>
        <translation>Reinas</translation>
    </message>
    <message>
        <source>Search board</source>
        <translation>Tablero de la búsqueda</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>Iniciar o pausar</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>Una solución</translation>
    </message>
    <message>
        <source>Search over</source>
        <translation>Búsqueda terminada</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Vuelta atrás</translation>
    </message>
</context>
<context>
    <name>parlor::quest::MapView</name>
    <message>
        <source>Map of stages</source>
        <translation>Mapa de etapas</translation>
    </message>
    <message>
        <source>no stage</source>
        <translation>ninguna etapa</translation>
    </message>
    <message>
        <source>stage %1, %2, open</source>
        <translation>etapa %1, %2, abierta</translation>
    </message>
    <message>
        <source>stage %1, %2, locked</source>
        <translation>etapa %1, %2, cerrada</translation>
    </message>
</context>
<context>
    <name>parlor::quest::Page</name>
    <message>
        <source>Return to the built-in quest</source>
        <translation>Volver a la aventura incluida</translation>
    </message>
    <message>
        <source>A quest is a journey through Parlor&apos;s games. Each stage sets a goal on a real board, and leaves the game in that game&apos;s own tab as it was.</source>
        <translation>Una aventura es un viaje por los juegos de Parlor. Cada etapa plantea un objetivo en un tablero de verdad, y deja como estaba la partida de la pestaña de ese juego.</translation>
    </message>
    <message>
        <source>Reaching the goal earns a star and the password of the next stage. Two more stars reward doing it well. Progress is saved, so passwords are needed only to carry on at another computer.</source>
        <translation>Lograr el objetivo da una estrella y la contraseña de la etapa siguiente. Otras dos estrellas premian hacerlo bien. El progreso se guarda, así que las contraseñas solo hacen falta para seguir en otro equipo.</translation>
    </message>
    <message>
        <source>Anyone can write a quest: export this one as a model, and open yours like any file.</source>
        <translation>Cualquiera puede escribir una aventura: exporta esta como modelo, y abre la tuya como cualquier archivo.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a stage</source>
        <translation>Elegir etapa</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarla</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>This stage&apos;s password</source>
        <translation>Contraseña de esta etapa</translation>
    </message>
    <message>
        <source>Have a password?</source>
        <translation>¿Tienes una contraseña?</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Type it here</source>
        <translation>Escríbela aquí</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>unlock a stage by its password</comment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Aventura</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a stage&apos;s number and title</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Locked. Finish stage %1, or type this stage&apos;s password.</source>
        <translation>Cerrada. Supera la etapa %1, o escribe la contraseña de esta.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play, and give up stage %1</source>
        <translation>Jugar y dejar la etapa %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>That is not a password of this quest. Nothing is lost: check the spelling and try again.</source>
        <translation>Esa no es una contraseña de esta aventura. No se pierde nada: revisa cómo la escribiste e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Stage %1 is open.</source>
        <translation>La etapa %1 está abierta.</translation>
    </message>
    <message>
        <source>This stage cannot be played. %1</source>
        <translation>Esta etapa no se puede jugar. %1</translation>
    </message>
</context>
<context>
    <name>parlor::quest::StageView</name>
    <message>
        <source>See the map</source>
        <translation>Ver el mapa</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Siguiente etapa</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Volver al mapa</translation>
    </message>
    <message>
        <source>Start the stage again</source>
        <translation>Reiniciar la etapa</translation>
    </message>
    <message>
        <source>%1. %2: complete</source>
        <comment>a stage&apos;s number and title</comment>
        <translation>%1. %2: superada</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a stage&apos;s number and title</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>That was the last stage. Well played!</source>
        <translation>Esa era la última etapa. ¡Bien jugado!</translation>
    </message>
    <message>
        <source>The password for the next stage is %1</source>
        <translation>La contraseña de la siguiente etapa es %1</translation>
    </message>
    <message>
        <source>The goal was missed: %1 Start the stage again for another try.</source>
        <translation>No se logró el objetivo: %1 Reinicia la etapa para intentarlo otra vez.</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Estrellas: %1 de %2</translation>
    </message>
</context>
<context>
    <name>parlor::snake::BoardView</name>
    <message>
        <source>head, facing up, ahead: %1</source>
        <translation>cabeza, hacia arriba, delante: %1</translation>
    </message>
    <message>
        <source>head, facing right, ahead: %1</source>
        <translation>cabeza, hacia la derecha, delante: %1</translation>
    </message>
    <message>
        <source>head, facing down, ahead: %1</source>
        <translation>cabeza, hacia abajo, delante: %1</translation>
    </message>
    <message>
        <source>head, facing left, ahead: %1</source>
        <translation>cabeza, hacia la izquierda, delante: %1</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>%1; food at %2; gold at %3</source>
        <comment>%1 describes the head; the rest are places</comment>
        <translation>%1; comida en %2; oro en %3</translation>
    </message>
    <message>
        <source>%1; food at %2</source>
        <comment>%1 describes the head; the rest are places</comment>
        <translation>%1; comida en %2</translation>
    </message>
    <message>
        <source>amber snake&apos;s head</source>
        <translation>cabeza de la serpiente ámbar</translation>
    </message>
    <message>
        <source>amber snake</source>
        <translation>serpiente ámbar</translation>
    </message>
    <message>
        <source>gold, steps left: %1</source>
        <translation>oro, pasos restantes: %1</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>cola</translation>
    </message>
    <message>
        <source>body</source>
        <translation>cuerpo</translation>
    </message>
    <message>
        <source>food</source>
        <translation>comida</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>veneno</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
</context>
<context>
    <name>parlor::snake::Commentary</name>
    <message>
        <source>Length %1 of %2</source>
        <translation>Longitud %1 de %2</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos %1</translation>
    </message>
    <message>
        <source>Gear ×%1</source>
        <comment>a level of speed, as in a car</comment>
        <translation>Marcha ×%1</translation>
    </message>
    <message>
        <source>Steps %1 of %2</source>
        <translation>Pasos %1 de %2</translation>
    </message>
    <message>
        <source>Steps %1</source>
        <translation>Pasos %1</translation>
    </message>
    <message>
        <source>You %1</source>
        <comment>%1 is that snake&apos;s length</comment>
        <translation>Tú %1</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <comment>%1 is that snake&apos;s length</comment>
        <translation>Máquina %1</translation>
    </message>
    <message>
        <source>Green (WASD) %1</source>
        <translation>Verde (WASD) %1</translation>
    </message>
    <message>
        <source>Amber (arrows) %1</source>
        <translation>Ámbar (flechas) %1</translation>
    </message>
    <message>
        <source>Games %1 : %2</source>
        <comment>duels won by each side</comment>
        <translation>Partidas %1 : %2</translation>
    </message>
    <message>
        <source>Green wins</source>
        <translation>Gana la verde</translation>
    </message>
    <message>
        <source>Amber wins</source>
        <translation>Gana la ámbar</translation>
    </message>
    <message>
        <source>A draw</source>
        <comment>nobody wins</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas tú</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Gana la máquina</translation>
    </message>
    <message>
        <source>Board filled</source>
        <translation>Tablero lleno</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>Objetivo logrado</translation>
    </message>
    <message>
        <source>Hit a wall</source>
        <translation>Chocó con un muro</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Envenenada</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <comment>the snake ran into its own body</comment>
        <translation>Se mordió</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Longitud %1</translation>
    </message>
    <message>
        <source>Be the first to grow to %1</source>
        <translation>Llega a %1 antes que tu rival</translation>
    </message>
    <message>
        <source>Catch the gold before it fades</source>
        <translation>Atrapa el oro antes de que se esfume</translation>
    </message>
    <message>
        <source>Grow to %1</source>
        <translation>Crece hasta %1</translation>
    </message>
    <message>
        <source>Every fifth bite is a gear up</source>
        <translation>Cada cinco bocados, una marcha más</translation>
    </message>
    <message>
        <source>Eat the round food</source>
        <translation>Come la comida redonda</translation>
    </message>
    <message>
        <source>%1% of the board</source>
        <translation>%1% del tablero</translation>
    </message>
    <message>
        <source>Space starts the next level</source>
        <translation>Espacio inicia el siguiente nivel</translation>
    </message>
    <message>
        <source>Space tries the level again</source>
        <translation>Espacio repite el nivel</translation>
    </message>
    <message>
        <source>Space practises this board</source>
        <translation>Espacio practica este tablero</translation>
    </message>
    <message>
        <source>Space starts a new game</source>
        <translation>Espacio inicia otra partida</translation>
    </message>
    <message>
        <source>Both snakes crashed.</source>
        <translation>Las dos serpientes chocaron.</translation>
    </message>
    <message>
        <source>The lengths are %1 and %2.</source>
        <translation>Las longitudes son %1 y %2.</translation>
    </message>
    <message>
        <source>The heads met, and the longer snake wins that.</source>
        <translation>Chocaron de cabeza, y ahí gana la serpiente más larga.</translation>
    </message>
    <message>
        <source>The green snake crashed.</source>
        <translation>La serpiente verde chocó.</translation>
    </message>
    <message>
        <source>The amber snake crashed.</source>
        <translation>La serpiente ámbar chocó.</translation>
    </message>
    <message>
        <source>%1 The games stand at %2 : %3.</source>
        <translation>%1 El marcador va %2 : %3.</translation>
    </message>
    <message>
        <source>A helped game earns no stars.</source>
        <translation>Una partida con ayuda no da estrellas.</translation>
    </message>
    <message>
        <source>%1 steps for a par of %2, with %3 of %4 gold. You have %5 of %6 stars.</source>
        <translation>%1 pasos para un par de %2, con %3 de %4 de oro. Tienes %5 de %6 estrellas.</translation>
    </message>
</context>
<context>
    <name>parlor::snake::LevelPicker</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>%1, %2 of 3 stars</source>
        <translation>%1, %2 de 3 estrellas</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
</context>
<context>
    <name>parlor::snake::ModePanel</name>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>a mode: the game with no extras</comment>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Computer duel</source>
        <translation>Contra la máquina</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a label: the best result so far</comment>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Without help, in this kind of game</source>
        <translation>Sin ayuda, en este tipo de partida</translation>
    </message>
    <message>
        <source>Grow to %1</source>
        <translation>Crece hasta %1</translation>
    </message>
    <message>
        <source>Do it within %1 steps</source>
        <translation>Hazlo en %1 pasos o menos</translation>
    </message>
    <message>
        <source>Do it with all the gold</source>
        <translation>Hazlo con todo el oro</translation>
    </message>
    <message>
        <source>★ %1</source>
        <translation>★ %1</translation>
    </message>
    <message>
        <source>☆ %1</source>
        <translation>☆ %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Longitud %1</translation>
    </message>
</context>
<context>
    <name>parlor::snake::Page</name>
    <message>
        <source>Steer the snake to the round food, which makes it longer. Walls, the crosses of poison and its own body kill it. Fill the whole board to win.</source>
        <translation>Guía a la serpiente hasta la comida redonda, que la hace más larga. Los muros, las cruces de veneno y su propio cuerpo la matan. Llena todo el tablero para ganar.</translation>
    </message>
    <message>
        <source>Two turns can be typed ahead, so a U-turn needs no timing. With a mouse, click on the side of the snake to which it should turn.</source>
        <translation>Puedes teclear dos giros por adelantado, así que dar media vuelta no exige precisión. Con el ratón, haz clic en el lado de la serpiente hacia el que debe girar.</translation>
    </message>
    <message>
        <source>Classic speeds up with every fifth bite, and drops gold that scores more the sooner it is caught. The campaign&apos;s levels have three stars each: for the goal, for few steps, and for all the gold. The grey snake is the ghost of your best run on that board, and does no harm.</source>
        <translation>El modo Clásico acelera cada cinco bocados, y suelta oro que vale más cuanto antes lo atrapes. Cada nivel de la campaña tiene tres estrellas: por el objetivo, por dar pocos pasos y por todo el oro. La serpiente gris es el fantasma de tu mejor partida en ese tablero, y no hace daño.</translation>
    </message>
    <message>
        <source>In a duel the first to reach the goal wins, and a crash loses. Where heads meet, the longer snake wins. Of two players, green steers with WASD and amber with the arrows.</source>
        <translation>En un duelo gana quien llega antes al objetivo, y pierde quien choca. Si chocan de cabeza, gana la serpiente más larga. Con dos jugadores, la verde se guía con WASD y la ámbar con las flechas.</translation>
    </message>
    <message>
        <source>The autopilot can take over at any moment, and any arrow key takes the snake back. It, hints and Undo mark a game as helped, and its length then does not count as a best.</source>
        <translation>El piloto automático puede tomar el mando en cualquier momento, y cualquier flecha te devuelve la serpiente. El piloto, las pistas y Deshacer marcan la partida como ayudada, y entonces su longitud no cuenta como récord.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>Pausar, o jugar otra vez</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>Poner o quitar el piloto automático</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>One step a key</source>
        <translation>Un paso por tecla</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>Frenética</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Piloto auto</translation>
    </message>
    <message>
        <source>The computer steers, and shows its plan. Any arrow key takes the snake back.</source>
        <translation>La máquina conduce y muestra su plan. Cualquier flecha te devuelve la serpiente.</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: watch the last game</comment>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Watch the last game again</source>
        <translation>Ver otra vez la última partida</translation>
    </message>
    <message>
        <source>Race</source>
        <comment>a button: race your best run</comment>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Practise on the board of your best run, against its ghost</source>
        <translation>Practica en el tablero de tu mejor partida, contra su fantasma</translation>
    </message>
    <message>
        <source>Fast forward</source>
        <translation>Avance rápido</translation>
    </message>
    <message>
        <source>The autopilot finds no way to this food that it would survive. The snake is yours.</source>
        <translation>El piloto automático no halla cómo llegar a esta comida y sobrevivir. La serpiente es tuya.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Longitud %1</translation>
    </message>
    <message>
        <source>Replay: step %1 of %2</source>
        <translation>Repetición: paso %1 de %2</translation>
    </message>
    <message>
        <source>Paused: P or Space goes on</source>
        <translation>En pausa: sigue con P o Espacio</translation>
    </message>
    <message>
        <source>Press an arrow key to start</source>
        <translation>Pulsa una flecha para empezar</translation>
    </message>
    <message>
        <source>Press an arrow key to go on</source>
        <translation>Pulsa una flecha para seguir</translation>
    </message>
    <message>
        <source>Autopilot: looking for a way out</source>
        <translation>Piloto: buscando una salida</translation>
    </message>
    <message>
        <source>Autopilot: waiting for a safe way</source>
        <translation>Piloto: esperando un camino seguro</translation>
    </message>
    <message>
        <source>%1 That is your best yet.</source>
        <translation>%1 Es tu récord.</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a board without obstacles</comment>
        <translation>sin obstáculos</translation>
    </message>
    <message>
        <source>pillars</source>
        <translation>pilares</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>esquinas</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>carriles</translation>
    </message>
    <message>
        <source>island</source>
        <translation>isla</translation>
    </message>
    <message>
        <source>wrapping</source>
        <comment>edges that lead to the other side</comment>
        <translation>sin bordes</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>con muros</translation>
    </message>
    <message>
        <source>Poison: %1</source>
        <translation>Veneno: %1</translation>
    </message>
    <message>
        <source>stepped</source>
        <comment>a speed: one step a key</comment>
        <translation>paso a paso</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>lento</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>rápido</translation>
    </message>
    <message>
        <source>frantic</source>
        <translation>frenético</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>clásico</translation>
    </message>
    <message>
        <source>Level %1</source>
        <comment>of the campaign</comment>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>diario</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>contra la máquina</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
</context>
<context>
    <name>parlor::snake::SettingsPanel</name>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no poison</comment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 casillas</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Obstáculos</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no obstacles</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Isla</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>Se atraviesan</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::Adapter</name>
    <message>
        <source>Scanning</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::Charts</name>
    <message>
        <source>SMA %1</source>
        <translation>SMA %1</translation>
    </message>
    <message>
        <source>EMA %1</source>
        <translation>EMA %1</translation>
    </message>
    <message>
        <source>Long</source>
        <comment>a trade&apos;s side</comment>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>a trade&apos;s side</comment>
        <translation>Corto</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>ADX %1</source>
        <translation>ADX %1</translation>
    </message>
    <message>
        <source>+DI</source>
        <translation>+DI</translation>
    </message>
    <message>
        <source>−DI</source>
        <translation>−DI</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Precios</translation>
    </message>
    <message>
        <source>%1 (invented)</source>
        <translation>%1 (inventado)</translation>
    </message>
    <message>
        <source>There are no prices to show.</source>
        <translation>No hay precios que mostrar.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <comment>the price at which a trade is entered</comment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the stop-loss price</comment>
        <translation>Stop</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::CriteriaControls</name>
    <message>
        <source>Latest bar</source>
        <translation>Última barra</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Toda fecha</translation>
    </message>
    <message>
        <source>Bars back</source>
        <translation>Barras atrás</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>long or short</comment>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Long or short</source>
        <translation>Largo o corto</translation>
    </message>
    <message>
        <source>Long</source>
        <comment>a trade&apos;s side</comment>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>a trade&apos;s side</comment>
        <translation>Corto</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>MADX pull-back</source>
        <translation>Retroceso MADX</translation>
    </message>
    <message>
        <source>Filters only</source>
        <translation>Solo filtros</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>ADX from</source>
        <translation>ADX desde</translation>
    </message>
    <message>
        <source>ADX up to</source>
        <translation>ADX hasta</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>the closing price</comment>
        <translation>Cierre</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Above average</source>
        <translation>Sobre la media</translation>
    </message>
    <message>
        <source>Below average</source>
        <translation>Bajo la media</translation>
    </message>
    <message>
        <source>Averages and periods</source>
        <translation>Medias y periodos</translation>
    </message>
    <message>
        <source>Average</source>
        <comment>a moving average</comment>
        <translation>Media</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponencial</translation>
    </message>
    <message>
        <source>Its bars</source>
        <comment>the average&apos;s period</comment>
        <translation>Su periodo</translation>
    </message>
    <message>
        <source>ADX bars</source>
        <translation>Periodo ADX</translation>
    </message>
    <message>
        <source>Strong ADX</source>
        <translation>ADX fuerte</translation>
    </message>
    <message>
        <source>Also chart</source>
        <translation>Otra media</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Over bars</source>
        <comment>the second average&apos;s period</comment>
        <translation>Con periodo</translation>
    </message>
    <message>
        <source>Break ties as TA-Lib does</source>
        <translation>Desempatar como TA-Lib</translation>
    </message>
    <message>
        <source>When a bar&apos;s high rises exactly as far as its low falls, neither move should count.
TA-Lib lets rounding pick one.</source>
        <translation>Cuando el máximo de una barra sube justo lo que baja su mínimo, no debería contar ningún movimiento.
TA-Lib deja que el redondeo elija uno.</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::Lists</name>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Lapsed</source>
        <translation>Caducada</translation>
    </message>
    <message>
        <source>Stopped, %1 R</source>
        <comment>a trade&apos;s gain; R is its risk</comment>
        <translation>Stop, %1 R</translation>
    </message>
    <message>
        <source>Open, %1 R</source>
        <comment>a trade&apos;s gain; R is its risk</comment>
        <translation>Abierta, %1 R</translation>
    </message>
    <message>
        <source>%1 R</source>
        <comment>a trade&apos;s gain; R is its risk</comment>
        <translation>%1 R</translation>
    </message>
    <message>
        <source>▲ Long</source>
        <translation>▲ Largo</translation>
    </message>
    <message>
        <source>▼ Short</source>
        <translation>▼ Corto</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Señales</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Set-ups (%1)</source>
        <translation>Señales (%1)</translation>
    </message>
    <message>
        <source>Symbols (%1)</source>
        <translation>Símbolos (%1)</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Notas (%1)</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>long or short</comment>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Trigger</source>
        <comment>the price at which a trade is entered</comment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the stop-loss price</comment>
        <translation>Stop</translation>
    </message>
    <message>
        <source>ADX</source>
        <translation>ADX</translation>
    </message>
    <message>
        <source>Then</source>
        <comment>what followed a set-up</comment>
        <translation>Después</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>the date of the last bar</comment>
        <translation>Última</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>the closing price</comment>
        <translation>Cierre</translation>
    </message>
    <message>
        <source>vs average</source>
        <translation>vs. media</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a line of a file</comment>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::Page</name>
    <message>
        <source>Start again with the sample</source>
        <translation>Volver a empezar con la muestra</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>Reanalizar</translation>
    </message>
    <message>
        <source>The scan was stopped. %1 scans again.</source>
        <translation>El análisis se detuvo. %1 lo repite.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Export set-ups…</source>
        <translation>Exportar señales…</translation>
    </message>
    <message>
        <source>For study only: this is not advice.</source>
        <translation>Solo para estudio: no es un consejo.</translation>
    </message>
    <message>
        <source>Open your own price files, or a folder of them, to scan for pull-backs in strong trends. Nothing is fetched from a network. The sample&apos;s prices are invented.</source>
        <translation>Abre tus propios archivos de precios, o una carpeta con ellos, para buscar retrocesos en tendencias fuertes. No se descarga nada de ninguna red. Los precios de la muestra son inventados.</translation>
    </message>
    <message>
        <source>The MADX 14/22 rule marks a bar long when ADX(14) was above 30 and rising within the last ten bars, with +DI above −DI then and now, the bar before closed above its 22-bar average, and this bar&apos;s low touches that average. The trigger is the bar&apos;s high and the stop its low. A short is the mirror image.</source>
        <translation>La regla MADX 14/22 marca una barra como largo cuando el ADX(14) estuvo por encima de 30 y subiendo en las últimas diez barras, con +DI sobre −DI entonces y ahora, la barra anterior cerró por encima de su media de 22 barras y el mínimo de esta toca esa media. La entrada es el máximo de la barra, y el stop, su mínimo. Un corto es el caso simétrico.</translation>
    </message>
    <message>
        <source>Click any bar to learn why it is a set-up or not. Notes lists each row that was dropped, and why.</source>
        <translation>Haz clic en cualquier barra para saber por qué es o no una señal. Notas enumera cada fila descartada, con su motivo.</translation>
    </message>
    <message>
        <source>This is a tool for study. It is not advice to buy or sell anything.</source>
        <translation>Esta es una herramienta de estudio. No es un consejo para comprar ni vender nada.</translation>
    </message>
    <message>
        <source>Wheel, + −</source>
        <translation>Rueda, + −</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Drag, ← →</source>
        <translation>Arrastrar, ← →</translation>
    </message>
    <message>
        <source>Pan and point</source>
        <translation>Desplazar y señalar</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Explain a bar</source>
        <translation>Explicar una barra</translation>
    </message>
    <message>
        <source>The first and the latest bar</source>
        <translation>La primera y la última barra</translation>
    </message>
    <message>
        <source>Open price files</source>
        <translation>Abrir archivos de precios</translation>
    </message>
    <message>
        <source>Scan a folder</source>
        <translation>Analizar una carpeta</translation>
    </message>
    <message>
        <source>Export set-ups</source>
        <translation>Exportar señales</translation>
    </message>
    <message>
        <source>Only the first %1 set-ups are listed and exported. Narrow the filters, or use parlor-cli.</source>
        <translation>Solo se muestran y se exportan las primeras %1 señales. Acota los filtros, o usa parlor-cli.</translation>
    </message>
    <message>
        <source>Rows dropped: %1. Files not read: %2. Notes says why.</source>
        <translation>Filas descartadas: %1. Archivos sin leer: %2. Notas dice por qué.</translation>
    </message>
    <message>
        <source>No set-ups</source>
        <translation>Sin señales</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Punto decimal</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Coma decimal</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a symbol and a date</comment>
        <translation>%1 el %2</translation>
    </message>
    <message>
        <source>True range %1, ATR %2.</source>
        <translation>Rango verdadero %1, ATR %2.</translation>
    </message>
    <message>
        <source>Set-ups and what followed</source>
        <translation>Las señales y lo que pasó después</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Señales</translation>
    </message>
    <message>
        <source>This symbol&apos;s indicators</source>
        <translation>Los indicadores de este símbolo</translation>
    </message>
    <message>
        <source>This symbol&apos;s prices</source>
        <translation>Los precios de este símbolo</translation>
    </message>
    <message>
        <source>The charts</source>
        <translation>Los gráficos</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>Bolsa</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::BoardView</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>given</source>
        <comment>a cell, read aloud</comment>
        <translation>inicial</translation>
    </message>
    <message>
        <source>duplicate</source>
        <comment>a cell, read aloud</comment>
        <translation>repetida</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>errónea</translation>
    </message>
    <message>
        <source>the hint&apos;s cell</source>
        <translation>la casilla de la pista</translation>
    </message>
    <message>
        <source>notes %1</source>
        <comment>%1 lists digits</comment>
        <translation>notas %1</translation>
    </message>
    <message>
        <source>centre notes %1</source>
        <comment>%1 lists digits</comment>
        <translation>notas centrales %1</translation>
    </message>
    <message>
        <source>ruled out %1</source>
        <comment>%1 lists digits</comment>
        <translation>descartadas %1</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>color %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>región %1</translation>
    </message>
    <message>
        <source>on a diagonal</source>
        <translation>en una diagonal</translation>
    </message>
    <message>
        <source>cage at %1</source>
        <translation>jaula de %1</translation>
    </message>
    <message>
        <source>cage of %1 at %2</source>
        <comment>%1 is the sum, %2 a cell</comment>
        <translation>jaula de suma %1 en %2</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>seleccionada</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::BookletDialog</name>
    <message>
        <source>Export as PDF</source>
        <translation>Exportar como PDF</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>Este sudoku</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>Sudokus nuevos</translation>
    </message>
    <message>
        <source>The collection, from here</source>
        <translation>La colección, desde aquí</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>what to print</comment>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Sudokus</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>Por página</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the US paper size</comment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Add the answers at the end</source>
        <translation>Añadir las soluciones al final</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::BookletPainter</name>
    <message>
        <source>Answer %1</source>
        <translation>Solución %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Sudoku %1</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::CollectionDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>Sudokus</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Cifras iniciales</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::Page</name>
    <message>
        <source>Daily</source>
        <comment>the day&apos;s puzzle</comment>
        <translation>Del día</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Tablero vacío</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>Looking for a position</source>
        <translation>Buscando una posición</translation>
    </message>
    <message>
        <source>Find the %1, and take out a note that it rules out.</source>
        <comment>%1 is a technique&apos;s name, of any gender</comment>
        <translation>Encuentra el patrón «%1» y quita una nota que descarte.</translation>
    </message>
    <message>
        <source>Find the %1, and write the digit that it gives.</source>
        <comment>%1 is a technique&apos;s name, of any gender</comment>
        <translation>Encuentra el patrón «%1» y escribe la cifra que da.</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Watch it think</source>
        <translation>Ver cómo piensa</translation>
    </message>
    <message>
        <source>Skip to the end of the chain</source>
        <translation>Saltar al final de la cadena</translation>
    </message>
    <message>
        <source>Dealing</source>
        <comment>making a new puzzle</comment>
        <translation>Generando</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, every column and every box of nine has each digit from 1 to 9 once. A digit that repeats flashes red and is erased, unless you choose to keep duplicates.</source>
        <translation>Rellena la cuadrícula de modo que cada fila, cada columna y cada caja de nueve tenga una vez cada cifra del 1 al 9. Una cifra repetida parpadea en rojo y se borra, salvo que elijas conservar las repetidas.</translation>
    </message>
    <message>
        <source>Choose a cell and then a digit, or choose the digit first and click each cell that takes it; a right click then makes a note. Notes go in fixed places or in the centre, and are tidied as you write digits.</source>
        <translation>Elige una casilla y luego una cifra, o elige primero la cifra y haz clic en cada casilla que la lleve; entonces el clic derecho pone una nota. Las notas van en sitios fijos o en el centro, y se limpian a medida que escribes cifras.</translation>
    </message>
    <message>
        <source>Drag, or hold Ctrl or Shift, to select many cells; a double click selects all that are alike. Above 9, type both figures of a number.</source>
        <translation>Arrastra, o mantén Ctrl o Mayús, para seleccionar varias casillas; un doble clic selecciona todas las iguales. Por encima de 9, teclea los dos dígitos del número.</translation>
    </message>
    <message>
        <source>In a killer, the digits in each dashed cage differ, and add up to its small number. A jigsaw has regions in place of boxes. In a diagonal puzzle, each marked diagonal has every digit once too.</source>
        <translation>En un killer, las cifras de cada jaula punteada son distintas y suman su número pequeño. Un irregular tiene regiones en lugar de cajas. En un diagonal, cada diagonal marcada también tiene una vez cada cifra.</translation>
    </message>
    <message>
        <source>Hint says where to look, then why, then makes the step. r4c7 is row 4, column 7; boxes count in reading order; two cells see each other if they share a row, column or box. In a chain, a filled circle is true and a hollow one false.</source>
        <translation>Pista dice dónde mirar, luego por qué, y luego da el paso. f4c7 es la fila 4, columna 7; las cajas se cuentan en orden de lectura; dos casillas se ven si comparten fila, columna o caja. En una cadena, un círculo relleno es cierto, y uno hueco, falso.</translation>
    </message>
    <message>
        <source>Easy needs only singles; Medium, locked candidates, pairs or triples; Hard, fish, wings or rectangles; Expert, larger patterns or simple chains; Evil, alternating or forcing chains.</source>
        <translation>Fácil solo exige únicos; Medio, candidatos bloqueados, pares o tríos; Difícil, peces, wings o rectángulos; Experto, patrones mayores o cadenas simples; Diabólico, cadenas alternadas o forzadas.</translation>
    </message>
    <message>
        <source>Write a digit</source>
        <translation>Escribir una cifra</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Notes, centre notes, colours</source>
        <translation>Notas, notas centrales, colores</translation>
    </message>
    <message>
        <source>Automatic notes</source>
        <translation>Notas automáticas</translation>
    </message>
    <message>
        <source>Write a note in its fixed place</source>
        <translation>Escribir una nota en su sitio fijo</translation>
    </message>
    <message>
        <source>Write a note in the centre</source>
        <translation>Escribir una nota en el centro</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Select more cells</source>
        <translation>Seleccionar más casillas</translation>
    </message>
    <message>
        <source>On an empty board, make the selected cells a cage</source>
        <translation>En un tablero vacío, hacer una jaula con las casillas seleccionadas</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>to move the cursor</comment>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Write the digit that was chosen first</source>
        <translation>Escribir la cifra elegida antes</translation>
    </message>
    <message>
        <source>Put away a hint, or stop watching</source>
        <translation>Quitar una pista, o dejar de mirar</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Leyendo la imagen</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Sudokus pegados</translation>
    </message>
    <message>
        <source>Reading the puzzles</source>
        <translation>Leyendo los sudokus</translation>
    </message>
    <message>
        <source>Text, with your digits and notes</source>
        <translation>Texto, con tus cifras y notas</translation>
    </message>
    <message>
        <source>PDF to print</source>
        <translation>PDF para imprimir</translation>
    </message>
    <message>
        <source>Solo game id</source>
        <comment>Solo is a program</comment>
        <translation>Id de partida de Solo</translation>
    </message>
    <message>
        <source>The puzzle on one line</source>
        <translation>El sudoku en una línea</translation>
    </message>
    <message>
        <source>The puzzle as a grid</source>
        <translation>El sudoku como cuadrícula</translation>
    </message>
    <message>
        <source>SadMan and SudoCue</source>
        <translation>SadMan y SudoCue</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <comment>a program&apos;s name</comment>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Hoja de cálculo</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>Well spotted: that follows from the %1.</source>
        <comment>%1 is a technique&apos;s name, of any gender</comment>
        <translation>Bien visto: eso se deduce del patrón «%1».</translation>
    </message>
    <message>
        <source>%1, link %2 of %3</source>
        <comment>%1 is a technique; a link is a step of its chain</comment>
        <translation>%1, eslabón %2 de %3</translation>
    </message>
    <message>
        <source>Now find one yourself: choose Practise it.</source>
        <translation>Ahora encuentra uno tú: elige Practicar.</translation>
    </message>
    <message>
        <source>The slanted digits are the hint&apos;s working, not your notes.</source>
        <translation>Las cifras en cursiva son los apuntes de la pista, no tus notas.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Hazlo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Your puzzle</source>
        <translation>Tu sudoku</translation>
    </message>
    <message>
        <source>Your game is kept as it is</source>
        <translation>Tu partida se conserva como está</translation>
    </message>
    <message>
        <source>Type the givens, 0 to skip a cell</source>
        <translation>Escribe las cifras; 0 salta una casilla</translation>
    </message>
    <message>
        <source>Too open to check</source>
        <translation>Demasiado abierto para comprobarlo</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>One solution: ready to play</source>
        <translation>Solución única: listo para jugar</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Dificultad %1</translation>
    </message>
    <message>
        <source>Solved in %1, with help.</source>
        <translation>Resuelto en %1, con ayuda.</translation>
    </message>
    <message>
        <source>Solved in %1, all by yourself.</source>
        <translation>Resuelto en %1, sin ninguna ayuda.</translation>
    </message>
    <message>
        <source>Looking for a step</source>
        <translation>Buscando un paso</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>Diabólico</translation>
    </message>
    <message>
        <source>Killer</source>
        <comment>a kind of Sudoku</comment>
        <translation>Killer</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <comment>a kind of Sudoku</comment>
        <translation>Irregular</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::PhotoDialog</name>
    <message>
        <source>Check the puzzle</source>
        <translation>Comprueba el sudoku</translation>
    </message>
    <message>
        <source>Type a digit to correct a cell, or 0 to empty it. Space keeps it as it is.</source>
        <translation>Escribe una cifra para corregir una casilla, o 0 para vaciarla. Espacio la deja como está.</translation>
    </message>
    <message>
        <source>No cell is in doubt, and the puzzle has one solution.</source>
        <translation>No hay casillas dudosas, y el sudoku tiene solución única.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Jugar igualmente</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::PhotoView</name>
    <message>
        <source>The digits that were read</source>
        <translation>Las cifras leídas</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>La imagen</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>dudosa</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>repetida</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::PlayPanel</name>
    <message>
        <source>Play this puzzle</source>
        <translation>Jugar este sudoku</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>Sudoku anterior</translation>
    </message>
    <message>
        <source>Browse the collection</source>
        <translation>Hojear la colección</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Sudoku siguiente</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>a tool: small pencilled digits</comment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Centre</source>
        <comment>a tool: notes in a cell&apos;s centre</comment>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Write digits</source>
        <translation>Escribir cifras</translation>
    </message>
    <message>
        <source>Write notes in fixed places (N, or Shift and a digit)</source>
        <translation>Escribir notas en sitios fijos (N, o Mayús y una cifra)</translation>
    </message>
    <message>
        <source>Write notes in the centre (C, or Ctrl and a digit)</source>
        <translation>Escribir notas en el centro (C, o Ctrl y una cifra)</translation>
    </message>
    <message>
        <source>Paint cells (P)</source>
        <translation>Pintar casillas (P)</translation>
    </message>
    <message>
        <source>Automatic notes</source>
        <translation>Notas automáticas</translation>
    </message>
    <message>
        <source>Choose the digit first</source>
        <translation>Elegir primero la cifra</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Keep duplicates</source>
        <translation>Conservar las repetidas</translation>
    </message>
    <message>
        <source>Check against the solution</source>
        <translation>Comparar con la solución</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar el reloj</translation>
    </message>
    <message>
        <source>Cage&apos;s sum</source>
        <translation>Suma de jaula</translation>
    </message>
    <message>
        <source>Make cage</source>
        <translation>Crear jaula</translation>
    </message>
    <message>
        <source>No cage</source>
        <translation>Sin jaula</translation>
    </message>
    <message>
        <source>Make region</source>
        <translation>Crear región</translation>
    </message>
    <message>
        <source>Select the cells first</source>
        <translation>Selecciona primero las casillas</translation>
    </message>
    <message>
        <source>This cage can no longer make %1.</source>
        <translation>Esta jaula ya no puede sumar %1.</translation>
    </message>
    <message>
        <source>This cage can make %1 in %2 ways.</source>
        <translation>Esta jaula puede sumar %1 de %2 maneras.</translation>
    </message>
    <message>
        <source>This cage can make %1 as %2.</source>
        <comment>%2 lists sums, such as 1+4 or 2+3</comment>
        <translation>Esta jaula puede sumar %1 como %2.</translation>
    </message>
    <message>
        <source>Puzzle %L1 of %L2</source>
        <translation>Sudoku %L1 de %L2</translation>
    </message>
    <message>
        <source>Collection…</source>
        <translation>Colección…</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::VariantChoice</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>%1×%1</source>
        <translation>%1×%1</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::WatchPanel</name>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Vuelta atrás</translation>
    </message>
    <message>
        <source>Most constrained</source>
        <translation>Más restringida</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Shuffle generator</source>
        <translation>Generador por mezcla</translation>
    </message>
    <message>
        <source>Clashes over time</source>
        <translation>Evolución de los conflictos</translation>
    </message>
    <message>
        <source>Play this puzzle</source>
        <translation>Jugar este sudoku</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Conflictos</translation>
    </message>
</context>
<context>
    <name>parlor::tictactoe::Page</name>
    <message>
        <source>X and O take turns to mark an empty cell, and X begins. The first to fill a line of the agreed length, across, down or diagonally, wins. A longer line wins too.</source>
        <translation>X y O marcan por turnos una casilla vacía, y empieza X. Gana quien complete antes una línea de la longitud acordada, en horizontal, en vertical o en diagonal. Una línea más larga también gana.</translation>
    </message>
    <message>
        <source>Classic is 3×3. Full line asks for a whole row of a larger square. Five in a row is played on 15×15. Custom takes any board up to 19×19 and any length.</source>
        <translation>Clásico es de 3×3. Línea entera pide una fila completa de un cuadrado mayor. Cinco en raya se juega en 15×15. A medida admite cualquier tablero de hasta 19×19 y cualquier longitud.</translation>
    </message>
    <message>
        <source>Beginner overlooks things, Casual blocks what it sees, and Skilled plans ahead. Master is perfect on boards up to 5×4, and searches threats on larger ones.</source>
        <translation>Principiante se despista, Aficionado bloquea lo que ve y Hábil planea sus jugadas. Maestro es perfecto en tableros de hasta 5×4, y busca amenazas en los mayores.</translation>
    </message>
    <message>
        <source>Cell values say how the game ends, with perfect play on both sides, if you mark that cell. They and hints count as help.</source>
        <translation>El valor de una casilla dice cómo acaba la partida, con juego perfecto de ambos, si la marcas. Los valores y las pistas cuentan como ayuda.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <translation>Elegir casilla</translation>
    </message>
    <message>
        <source>Mark it</source>
        <translation>Marcarla</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Hábil</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Juegas con</translation>
    </message>
    <message>
        <source>X, first</source>
        <translation>X, primero</translation>
    </message>
    <message>
        <source>O, second</source>
        <translation>O, segundo</translation>
    </message>
    <message>
        <source>Show each cell&apos;s value</source>
        <translation>Ver el valor de cada casilla</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Resolviendo</translation>
    </message>
    <message>
        <source>This position is too large to solve. Values will appear once fewer cells are left.</source>
        <translation>Esta posición es demasiado grande para resolverla. Los valores aparecerán cuando queden menos casillas.</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a game&apos;s result</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas tú</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Gana la máquina</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>%1 in a row on %2×%3. You are %4.</source>
        <translation>%1 en raya en %2×%3. Eres %4.</translation>
    </message>
    <message>
        <source>%1 in a row on %2×%3</source>
        <translation>%1 en raya en %2×%3</translation>
    </message>
    <message>
        <source>The computer marks %1</source>
        <translation>La máquina marca %1</translation>
    </message>
    <message>
        <source>The board is full, and nobody has %1 in a row.</source>
        <translation>El tablero está lleno, y nadie tiene %1 en raya.</translation>
    </message>
    <message>
        <source>%1 has %2 in a row.</source>
        <translation>%1 tiene %2 en raya.</translation>
    </message>
    <message>
        <source>The computer has %1 in a row. Undo to try another move.</source>
        <translation>La máquina tiene %1 en raya. Usa Deshacer para probar otra jugada.</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 en raya</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Dos personas</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Tres en raya</translation>
    </message>
</context>
<context>
    <name>parlor::tictactoe::VariantControls</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Full line</source>
        <translation>Línea entera</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinco en raya</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>the length of the board&apos;s side</comment>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>In a row</source>
        <comment>the length of a winning line</comment>
        <translation>En raya</translation>
    </message>
</context>
<context>
    <name>parlor::tictactoe::View</name>
    <message>
        <source>Win</source>
        <comment>a game&apos;s result</comment>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a game&apos;s result</comment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Loss</source>
        <comment>a game&apos;s result</comment>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>empty, %1</source>
        <translation>vacía, %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>%1, last move</source>
        <translation>%1, última jugada</translation>
    </message>
</context>
<context>
    <name>parlor::today::MonthView</name>
    <message>
        <source>Won</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
</context>
<context>
    <name>parlor::today::Overview</name>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Days in a row with a win</source>
        <translation>Días seguidos con victoria</translation>
    </message>
    <message>
        <source>Each day&apos;s challenges are the same for everyone. Past days can still be played.</source>
        <translation>Los retos de cada día son los mismos para todos. Los de días pasados aún se pueden jugar.</translation>
    </message>
    <message>
        <source>Your mistakes to try again: %1</source>
        <translation>Errores tuyos por repasar: %1</translation>
    </message>
    <message>
        <source>Start a game</source>
        <translation>Empieza una partida</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>Sigue donde lo dejaste</translation>
    </message>
    <message>
        <source>All %L1 unfinished</source>
        <comment>opens the list of games</comment>
        <translation>Las %L1 sin terminar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a date format for QLocale</comment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Today&apos;s challenges</source>
        <translation>Retos de hoy</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date format for QLocale</comment>
        <translation>dddd, d &apos;de&apos; MMMM</translation>
    </message>
</context>
<context>
    <name>parlor::today::Page</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Estante</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Every game that has a move is kept on the shelf, finished or not, with its undo history. So is every drawing and every edited board. Nothing goes until you delete it.</source>
        <translation>Toda partida con alguna jugada se guarda en el estante, terminada o no, con su historial para deshacer. También cada dibujo y cada tablero editado. Nada desaparece hasta que lo elimines.</translation>
    </message>
    <message>
        <source>Today shows the unfinished games and the daily challenges. Shelf lists everything, to search, name, star, replay and export. Progress charts your results.</source>
        <translation>Hoy muestra las partidas sin terminar y los retos diarios. Estante lo lista todo, para buscar, nombrar, destacar, reproducir y exportar. Progreso muestra tus resultados en gráficos.</translation>
    </message>
    <message>
        <source>A backup is one file. Opening it on another machine adds what that shelf lacks, and takes nothing away.</source>
        <translation>Una copia de seguridad es un solo archivo. Al abrirla en otro equipo, añade lo que le falte a ese estante y no quita nada.</translation>
    </message>
    <message>
        <source>Go on with a game</source>
        <translation>Seguir una partida</translation>
    </message>
    <message>
        <source>Search the shelf</source>
        <translation>Buscar en el estante</translation>
    </message>
    <message>
        <source>Delete the game</source>
        <translation>Eliminar la partida</translation>
    </message>
    <message>
        <source>Undo that</source>
        <translation>Deshacerlo</translation>
    </message>
    <message>
        <source>Come back here</source>
        <translation>Volver aquí</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>What was deleted is now erased.</source>
        <translation>Lo eliminado se ha borrado para siempre.</translation>
    </message>
    <message>
        <source>The whole shelf</source>
        <translation>Todo el estante</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Hacer copia…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Combinar…</translation>
    </message>
    <message>
        <source>Clear all history</source>
        <translation>Eliminar todo el historial</translation>
    </message>
    <message>
        <source>All games, results and scores are deleted. %1 undoes it, until you erase them under Result ▸ Deleted.</source>
        <translation>Se han eliminado todas las partidas, resultados y puntuaciones. %1 lo deshace, mientras no los borres en Resultado ▸ Eliminadas.</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>A move back or on</source>
        <translation>Una jugada atrás o adelante</translation>
    </message>
    <message>
        <source>Back to the shelf</source>
        <translation>Volver al estante</translation>
    </message>
    <message>
        <source>Go to a game</source>
        <translation>Ir a un juego</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a date format for QLocale</comment>
        <translation>dddd, d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>It is back on the shelf.</source>
        <translation>Ha vuelto al estante.</translation>
    </message>
    <message>
        <source>Deleted. %1 undoes it.</source>
        <translation>Eliminada. %1 lo deshace.</translation>
    </message>
    <message>
        <source>Reading the game</source>
        <translation>Leyendo la partida</translation>
    </message>
    <message>
        <source>Saved game, which shows what is hidden and so counts as help</source>
        <translation>Partida guardada, que muestra lo oculto y por eso cuenta como ayuda</translation>
    </message>
    <message>
        <source>Saved game, with its history</source>
        <translation>Partida guardada, con su historial</translation>
    </message>
    <message>
        <source>Backup of the whole shelf</source>
        <translation>Copia de seguridad de todo el estante</translation>
    </message>
    <message>
        <source>Every result</source>
        <translation>Todos los resultados</translation>
    </message>
    <message>
        <source>Merging %1</source>
        <translation>Combinando %1</translation>
    </message>
    <message>
        <source>%1 is merged. Games added: %L2.</source>
        <translation>Se combinó %1. Partidas añadidas: %L2.</translation>
    </message>
</context>
<context>
    <name>parlor::today::ProgressView</name>
    <message>
        <source>On your own</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Time or length</source>
        <translation>Tiempo o longitud</translation>
    </message>
    <message>
        <source>Share of wins</source>
        <translation>Porcentaje de victorias</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Racha de victorias</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <comment>the longest run of wins</comment>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Length %1</source>
        <comment>a snake&apos;s length</comment>
        <translation>Longitud %1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a number of games</comment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a number of games</comment>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Games appear here when they are won, lost or drawn.</source>
        <translation>Las partidas aparecen aquí al ganarlas, perderlas o empatarlas.</translation>
    </message>
    <message>
        <source>Each win</source>
        <translation>Cada victoria</translation>
    </message>
    <message>
        <source>Each game</source>
        <translation>Cada partida</translation>
    </message>
    <message>
        <source>%1, %2: percent won</source>
        <comment>%1 is a game and %2 its level</comment>
        <translation>%1, %2: porcentaje ganado</translation>
    </message>
    <message>
        <source>%1, %2: seconds to win</source>
        <comment>%1 is a game and %2 its level</comment>
        <translation>%1, %2: segundos para ganar</translation>
    </message>
    <message>
        <source>%1, %2: length</source>
        <comment>%1 is a game and %2 its level</comment>
        <translation>%1, %2: longitud</translation>
    </message>
</context>
<context>
    <name>parlor::today::ReplayView</name>
    <message>
        <source>Play</source>
        <comment>run the replay</comment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a move of a game</comment>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Back to the shelf</source>
        <translation>Volver al estante</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
</context>
<context>
    <name>parlor::today::ShelfView</name>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>a game&apos;s result</comment>
        <translation>Empatada</translation>
    </message>
    <message>
        <source>Games on the shelf</source>
        <translation>Partidas del estante</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mostrar más</translation>
    </message>
    <message>
        <source>Erase all that is deleted, for good</source>
        <translation>Borrar lo eliminado para siempre</translation>
    </message>
    <message>
        <source>Search names, tags and players</source>
        <translation>Buscar nombres, etiquetas y jugadores</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Destacadas</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminadas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>Before this year</source>
        <translation>Antes de este año</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a verb, on a button</comment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Nothing here. A game is kept from its first move.</source>
        <translation>Aquí no hay nada. Una partida se guarda desde su primera jugada.</translation>
    </message>
    <message>
        <source>The newest %L1 of %L2</source>
        <translation>Las %L1 más recientes de %L2</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Partidas: %L1</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Ganada con ayuda</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a verb, on a button</comment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
</TS>
