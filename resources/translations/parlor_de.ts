<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Chart</name>
    <message>
        <source>Open</source>
        <comment>a price of a bar</comment>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>High</source>
        <comment>a price of a bar</comment>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>a price of a bar</comment>
        <translation>Tief</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>a price of a bar</comment>
        <translation>Schluss</translation>
    </message>
    <message>
        <source>Average of the last %1</source>
        <comment>%1 is a number of games</comment>
        <translation>Schnitt der letzten %1</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>In every tab</source>
        <translation>In jedem Tab</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Go to tab</source>
        <translation>Gehe zu Tab</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Namen eingeben</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabs</translation>
    </message>
    <message>
        <source>About Parlor</source>
        <translation>Über Parlor</translation>
    </message>
    <message>
        <source>Parlor %1
Classic games and tools, under the MIT licence. Built with Qt %2.

Your games, settings and the log are in %3</source>
        <translation>Parlor %1
Klassische Spiele und Werkzeuge, unter der MIT-Lizenz. Erstellt mit Qt %2.

Deine Spiele, die Einstellungen und das Protokoll liegen in %3</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Saved game, with its history</source>
        <translation>Spielstand mit Verlauf</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>This tab cannot write .%1 files, so nothing was exported.</source>
        <translation>Dieser Tab kann keine .%1-Dateien schreiben, daher wurde nichts exportiert.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Control-click</source>
        <translation>Control-Klick</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Classic games and tools.</source>
        <translation>Klassische Spiele und Werkzeuge.</translation>
    </message>
    <message>
        <source>A file to open, in the tab that it belongs to.</source>
        <translation>Eine Datei, die im passenden Tab geöffnet wird.</translation>
    </message>
    <message>
        <source>Start on this tab: %1.</source>
        <translation>Mit diesem Tab starten: %1.</translation>
    </message>
    <message>
        <source>Write ID.png for every tab into this folder, and exit. Needs no display.</source>
        <translation>Für jeden Tab ID.png in diesen Ordner schreiben und beenden. Braucht keinen Bildschirm.</translation>
    </message>
    <message>
        <source>light or dark, for this run.</source>
        <translation>light oder dark, für diesen Start.</translation>
    </message>
    <message>
        <source>The window&apos;s size.</source>
        <translation>Die Größe des Fensters.</translation>
    </message>
    <message>
        <source>Parlor is already running, so its window takes over.</source>
        <translation>Parlor läuft schon, daher übernimmt das offene Fenster.</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>The part to keep</source>
        <translation>Der Ausschnitt</translation>
    </message>
    <message>
        <source>%1 by %2 pixels, from %3, %4</source>
        <translation>%1 mal %2 Pixel, ab %3, %4</translation>
    </message>
    <message>
        <source>Crop the picture</source>
        <translation>Bild zuschneiden</translation>
    </message>
    <message>
        <source>Drag round the maze. The arrows move the top left corner, and with Shift the bottom right.</source>
        <translation>Zieh einen Rahmen um das Labyrinth. Die Pfeile verschieben die linke obere Ecke, mit Umschalt die rechte untere.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>BMP picture</source>
        <translation>BMP-Bild</translation>
    </message>
    <message>
        <source>PDF to print</source>
        <translation>PDF zum Drucken</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>%1, with the route</source>
        <translation>%1, mit Weg</translation>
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
        <translation>Eingefügt</translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>Set board</source>
        <translation>Vorgegebenes Brett</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Daily, %1</source>
        <comment>the daily challenge of a date</comment>
        <translation>Tagesaufgabe, %1</translation>
    </message>
</context>
<context>
    <name>content</name>
    <message>
        <source>The House of Games</source>
        <translation>Das Haus der Spiele</translation>
    </message>
    <message>
        <source>Twenty rooms, and a game in each. Finish one to learn the password of the next. Press Play to begin.</source>
        <translation>Zwanzig Räume, und in jedem ein Spiel. Wer einen meistert, erfährt das Passwort für den nächsten. Drücke „Spielen“, um zu beginnen.</translation>
    </message>
    <message>
        <source>The front gate</source>
        <translation>Das Gartentor</translation>
    </message>
    <message>
        <source>Your great-aunt has left you her house, and a note: &quot;Every door is a game.&quot; The first is the path to the porch. Walk from S to E with the arrow keys, or click where you want to go.</source>
        <translation>Deine Großtante hat dir ihr Haus hinterlassen, dazu einen Zettel: „Jede Tür ist ein Spiel.“ Das erste ist der Pfad zur Veranda. Geh mit den Pfeiltasten von S nach E, oder klicke dorthin, wo du hinwillst.</translation>
    </message>
    <message>
        <source>Walk from S to E.</source>
        <translation>Geh von S nach E.</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Ohne Tipp</translation>
    </message>
    <message>
        <source>No wrong turn</source>
        <translation>Ohne Umweg</translation>
    </message>
    <message>
        <source>The porch</source>
        <translation>Die Veranda</translation>
    </message>
    <message>
        <source>There is no bell, only two dice on the sill. She always said that two sixes, Box-Cars, are the proper way to knock. Press Space to throw. It comes once in 36 throws on average, so keep knocking.</source>
        <translation>Eine Klingel gibt es nicht, nur zwei Würfel auf dem Sims. Wer etwas auf sich hält, sagte sie immer, klopft mit einem Sechserpasch. Würfle mit der Leertaste. Im Schnitt fällt er einmal in 36 Würfen, also klopf weiter.</translation>
    </message>
    <message>
        <source>Throw Box-Cars: two sixes.</source>
        <translation>Würfle einen Sechserpasch: zwei Sechsen.</translation>
    </message>
    <message>
        <source>Within 72 throws</source>
        <translation>In höchstens 72 Würfen</translation>
    </message>
    <message>
        <source>Within 36</source>
        <translation>In höchstens 36</translation>
    </message>
    <message>
        <source>The doorman</source>
        <translation>Der Pförtner</translation>
    </message>
    <message>
        <source>A clockwork doorman has a game half played, and you are X. One threat he can block, but not two at once. Find the move that makes two.</source>
        <translation>Ein Pförtner zum Aufziehen sitzt vor einer halb gespielten Partie, und du bist X. Eine Drohung kann er abwehren, aber nicht zwei zugleich. Finde den Zug, der zwei aufstellt.</translation>
    </message>
    <message>
        <source>Get three in a row.</source>
        <translation>Bilde drei in einer Reihe.</translation>
    </message>
    <message>
        <source>In two moves</source>
        <translation>In zwei Zügen</translation>
    </message>
    <message>
        <source>The guest book</source>
        <translation>Das Gästebuch</translation>
    </message>
    <message>
        <source>Each row, each column and each box of the guest book holds the digits 1 to 9 once, but a few have faded. Click a gap and type what is missing. If you are stuck, Hint says why a digit belongs.</source>
        <translation>In jeder Zeile, jeder Spalte und jedem Block des Gästebuchs stehen die Ziffern 1 bis 9 genau einmal, doch ein paar sind verblasst. Klicke auf eine Lücke und gib ein, was fehlt. Kommst du nicht weiter, erklärt „Tipp“, warum eine Ziffer dorthin gehört.</translation>
    </message>
    <message>
        <source>Fill in the missing digits.</source>
        <translation>Trage die fehlenden Ziffern ein.</translation>
    </message>
    <message>
        <source>In two minutes</source>
        <translation>In zwei Minuten</translation>
    </message>
    <message>
        <source>The cellar</source>
        <translation>Der Keller</translation>
    </message>
    <message>
        <source>The cellar floor is set with mousetraps. Start at the marked tile. A number counts the traps that touch it; right-click to flag one. This floor never needs a guess.</source>
        <translation>Der Kellerboden ist mit Mausefallen gespickt. Beginne auf der markierten Fliese. Eine Zahl nennt die Fallen ringsum; mit einem Rechtsklick steckst du eine Fahne darauf. Raten musst du auf diesem Boden nie.</translation>
    </message>
    <message>
        <source>Open every safe tile.</source>
        <translation>Decke jede sichere Fliese auf.</translation>
    </message>
    <message>
        <source>The kitchen garden</source>
        <translation>Der Küchengarten</translation>
    </message>
    <message>
        <source>A grass snake keeps the beds clear of berries. Steer it with the arrow keys: each blue berry makes it longer. It must not hit the fence or itself.</source>
        <translation>Eine Ringelnatter hält die Beete frei von Beeren. Lenke sie mit den Pfeiltasten: Jede blaue Beere macht sie länger. Sie darf weder an den Zaun noch an sich selbst stoßen.</translation>
    </message>
    <message>
        <source>Grow to 10.</source>
        <translation>Wachse auf 10.</translation>
    </message>
    <message>
        <source>In 90 steps</source>
        <translation>In 90 Schritten</translation>
    </message>
    <message>
        <source>The study</source>
        <translation>Das Büro</translation>
    </message>
    <message>
        <source>Her last game of chess is still on the desk, one move from its end. The black king is shut in by his own pawns. Click a white piece to see where it can go.</source>
        <translation>Ihre letzte Schachpartie steht noch auf dem Schreibtisch, einen Zug vor dem Ende. Der schwarze König ist von seinen eigenen Bauern eingesperrt. Klicke auf eine weiße Figur, um zu sehen, wohin sie ziehen kann.</translation>
    </message>
    <message>
        <source>Checkmate in one move.</source>
        <translation>Setze in einem Zug matt.</translation>
    </message>
    <message>
        <source>In 30 seconds</source>
        <translation>In 30 Sekunden</translation>
    </message>
    <message>
        <source>The bureau</source>
        <translation>Der Sekretär</translation>
    </message>
    <message>
        <source>The bureau&apos;s lock has four wheels, numbered 1 to 6. Type a guess and press Enter. A solid peg means a right digit in the right place; a hollow one, a right digit elsewhere.</source>
        <translation>Das Schloss des Sekretärs hat vier Rädchen mit den Ziffern 1 bis 6. Gib einen Versuch ein und drücke die Eingabetaste. Ein voller Stift steht für eine richtige Ziffer am richtigen Platz, ein hohler für eine richtige Ziffer am falschen.</translation>
    </message>
    <message>
        <source>Break the code.</source>
        <translation>Knacke den Code.</translation>
    </message>
    <message>
        <source>In six guesses</source>
        <translation>In sechs Versuchen</translation>
    </message>
    <message>
        <source>The portraits</source>
        <translation>Die Porträts</translation>
    </message>
    <message>
        <source>Five queens hang on the stairs, and none will share a row, a column or a diagonal with another. Click a square to hang one, and again to take her down.</source>
        <translation>Fünf Damen hängen im Treppenhaus, und keine duldet eine andere in ihrer Zeile, Spalte oder Diagonale. Klicke auf ein Feld, um eine aufzuhängen, und noch einmal, um sie abzunehmen.</translation>
    </message>
    <message>
        <source>Place five queens at peace.</source>
        <translation>Bringe fünf Damen friedlich unter.</translation>
    </message>
    <message>
        <source>Moving none twice</source>
        <translation>Ohne eine umzuhängen</translation>
    </message>
    <message>
        <source>The nursery</source>
        <translation>Das Kinderzimmer</translation>
    </message>
    <message>
        <source>The rocking horse moves as a knight does: two squares one way, then one across. Ride it over every square once. Each square shows how many ways lead on from it; go where there are fewest.</source>
        <translation>Das Schaukelpferd zieht wie ein Springer: zwei Felder geradeaus, dann eines zur Seite. Reite es genau einmal über jedes Feld. Jedes Feld zeigt, wie viele Wege von ihm weiterführen; geh dorthin, wo es die wenigsten sind.</translation>
    </message>
    <message>
        <source>Visit every square once.</source>
        <translation>Besuche jedes Feld genau einmal.</translation>
    </message>
    <message>
        <source>The hedges</source>
        <translation>Die Hecken</translation>
    </message>
    <message>
        <source>The hedge maze has many ways through, and the gardener will accept only the shortest. Look before you walk. Undo takes a step back for free.</source>
        <translation>Durch den Irrgarten führen viele Wege, doch der Gärtner lässt nur den kürzesten gelten. Erst schauen, dann gehen. „Rückgängig“ nimmt einen Schritt kostenlos zurück.</translation>
    </message>
    <message>
        <source>Walk from S to E in the fewest steps.</source>
        <translation>Geh mit den wenigsten Schritten von S nach E.</translation>
    </message>
    <message>
        <source>In 90 seconds</source>
        <translation>In 90 Sekunden</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>Die Bibliothek</translation>
    </message>
    <message>
        <source>The catalogue is a whole Sudoku, and the librarian frowns on hints. Take one digit at a time, and look for a box where it has only one place left.</source>
        <translation>Der Katalog ist ein ganzes Sudoku, und über Tipps rümpft die Bibliothekarin die Nase. Nimm dir eine Ziffer nach der anderen vor und suche einen Block, in dem ihr nur noch ein Platz bleibt.</translation>
    </message>
    <message>
        <source>Finish with no hint.</source>
        <translation>Löse es ohne Tipp.</translation>
    </message>
    <message>
        <source>In twelve minutes</source>
        <translation>In zwölf Minuten</translation>
    </message>
    <message>
        <source>In six</source>
        <translation>In sechs</translation>
    </message>
    <message>
        <source>The armoury</source>
        <translation>Der Waffensaal</translation>
    </message>
    <message>
        <source>Black&apos;s rook guards the back rank, and he thinks that enough. Sometimes the way in is to give up your best piece.</source>
        <translation>Der schwarze Turm bewacht die Grundreihe, und Schwarz hält das für genug. Manchmal kommt nur hinein, wer seine beste Figur opfert.</translation>
    </message>
    <message>
        <source>Checkmate in two moves.</source>
        <translation>Setze in zwei Zügen matt.</translation>
    </message>
    <message>
        <source>In a minute</source>
        <translation>In einer Minute</translation>
    </message>
    <message>
        <source>The orchard</source>
        <translation>Der Obstgarten</translation>
    </message>
    <message>
        <source>Among the windfalls lie magenta toadstools, marked with a cross. They are poison. Leave yourself room: a long snake is its own worst wall.</source>
        <translation>Zwischen dem Fallobst stehen purpurne Pilze, mit einem Kreuz markiert. Sie sind giftig. Lass dir Platz: Eine lange Schlange steht sich selbst am meisten im Weg.</translation>
    </message>
    <message>
        <source>Grow to 20.</source>
        <translation>Wachse auf 20.</translation>
    </message>
    <message>
        <source>In 350 steps</source>
        <translation>In 350 Schritten</translation>
    </message>
    <message>
        <source>The map room</source>
        <translation>Das Kartenzimmer</translation>
    </message>
    <message>
        <source>This game is for land, not the king. A square is yours when more of your pieces attack it than his. Bring every piece out to where it sees far, and watch the count grow.</source>
        <translation>In dieser Partie geht es um Land, nicht um den König. Ein Feld gehört dir, wenn mehr von deinen Figuren es angreifen als von seinen. Bring jede Figur dorthin, wo sie weit blickt, und sieh zu, wie die Zahl wächst.</translation>
    </message>
    <message>
        <source>Hold 40 squares of territory.</source>
        <translation>Beherrsche ein Gebiet von 40 Feldern.</translation>
    </message>
    <message>
        <source>In ten moves</source>
        <translation>In zehn Zügen</translation>
    </message>
    <message>
        <source>The ballroom</source>
        <translation>Der Ballsaal</translation>
    </message>
    <message>
        <source>Forty boards of the ballroom floor are rotten. Where one number tells you nothing, set it beside its neighbour. Click a number that has all its flags to open the rest around it.</source>
        <translation>Vierzig Dielen im Ballsaal sind morsch. Wo eine Zahl allein nichts verrät, vergleiche sie mit ihrer Nachbarin. Klicke auf eine Zahl, die alle ihre Fahnen hat, um den Rest ringsum aufzudecken.</translation>
    </message>
    <message>
        <source>In five minutes</source>
        <translation>In fünf Minuten</translation>
    </message>
    <message>
        <source>The safe</source>
        <translation>Der Tresor</translation>
    </message>
    <message>
        <source>The safe has ten digits to a wheel, and they may repeat. After six tries it locks for the night. Make every guess one that could be the answer.</source>
        <translation>Der Tresor hat zehn Ziffern je Rad, und sie dürfen sich wiederholen. Nach sechs Versuchen verriegelt er sich für die Nacht. Wähle jeden Versuch so, dass er die Lösung sein könnte.</translation>
    </message>
    <message>
        <source>Break the code in six guesses.</source>
        <translation>Knacke den Code in sechs Versuchen.</translation>
    </message>
    <message>
        <source>In five</source>
        <translation>In fünf</translation>
    </message>
    <message>
        <source>The long gallery</source>
        <translation>Die lange Galerie</translation>
    </message>
    <message>
        <source>Eight queens this time. Two are already hung, and are best left where they are. Fill first the row or column with the fewest safe squares.</source>
        <translation>Diesmal sind es acht Damen. Zwei hängen schon und bleiben am besten, wo sie sind. Fülle zuerst die Zeile oder Spalte mit den wenigsten sicheren Feldern.</translation>
    </message>
    <message>
        <source>Place eight queens at peace.</source>
        <translation>Bringe acht Damen friedlich unter.</translation>
    </message>
    <message>
        <source>The stables</source>
        <translation>Die Stallungen</translation>
    </message>
    <message>
        <source>The horse must cover the whole yard and end one leap from where it began. Take the corners when you can, and keep a way home open to the last.</source>
        <translation>Das Pferd muss über den ganzen Hof und einen Sprung von seinem Start entfernt enden. Nimm die Ecken mit, sobald du kannst, und halte dir bis zuletzt einen Heimweg offen.</translation>
    </message>
    <message>
        <source>Complete a closed tour.</source>
        <translation>Vollende eine geschlossene Tour.</translation>
    </message>
    <message>
        <source>In ten minutes</source>
        <translation>In zehn Minuten</translation>
    </message>
    <message>
        <source>The attic</source>
        <translation>Der Dachboden</translation>
    </message>
    <message>
        <source>On the last door is the puzzle that she never finished, and a pencil on a string. Single digits will not be enough: write notes (press N), and look for patterns among them.</source>
        <translation>An der letzten Tür hängt das Rätsel, das sie nie gelöst hat, daneben ein Bleistift an einer Schnur. Einzelne Ziffern reichen hier nicht: Mach dir Notizen (Taste N) und suche darin nach Mustern.</translation>
    </message>
    <message>
        <source>Finish her last puzzle.</source>
        <translation>Löse ihr letztes Rätsel.</translation>
    </message>
    <message>
        <source>In half an hour</source>
        <translation>In einer halben Stunde</translation>
    </message>
    <message>
        <source>Main Gate</source>
        <translation>Haupttor</translation>
    </message>
    <message>
        <source>Bike Shed</source>
        <translation>Radkeller</translation>
    </message>
    <message>
        <source>Back Lot</source>
        <translation>Hinterhof</translation>
    </message>
    <message>
        <source>Campus Mail</source>
        <translation>Campuspost</translation>
    </message>
    <message>
        <source>Laundry</source>
        <translation>Waschsalon</translation>
    </message>
    <message>
        <source>Tuition Due</source>
        <translation>Gebühren</translation>
    </message>
    <message>
        <source>South Shuttle</source>
        <translation>Shuttle Süd</translation>
    </message>
    <message>
        <source>Shuttles</source>
        <translation>Shuttles</translation>
    </message>
    <message>
        <source>Pottery Studio</source>
        <translation>Töpferei</translation>
    </message>
    <message>
        <source>Arts</source>
        <translation>Künste</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Music Rooms</source>
        <translation>Musikräume</translation>
    </message>
    <message>
        <source>Little Theatre</source>
        <translation>Kleine Bühne</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Wohnheim</translation>
    </message>
    <message>
        <source>Noodle Bar</source>
        <translation>Nudelbar</translation>
    </message>
    <message>
        <source>Dining</source>
        <translation>Essen</translation>
    </message>
    <message>
        <source>Boiler House</source>
        <translation>Heizwerk</translation>
    </message>
    <message>
        <source>Utilities</source>
        <translation>Versorger</translation>
    </message>
    <message>
        <source>Coffee Cart</source>
        <translation>Kaffeestand</translation>
    </message>
    <message>
        <source>Dining Hall</source>
        <translation>Mensa</translation>
    </message>
    <message>
        <source>West Shuttle</source>
        <translation>Shuttle West</translation>
    </message>
    <message>
        <source>Tennis Courts</source>
        <translation>Tennisplätze</translation>
    </message>
    <message>
        <source>Sports</source>
        <translation>Sport</translation>
    </message>
    <message>
        <source>Boat House</source>
        <translation>Bootshaus</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Stadion</translation>
    </message>
    <message>
        <source>The Lawn</source>
        <translation>Liegewiese</translation>
    </message>
    <message>
        <source>Map Room</source>
        <translation>Kartenraum</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Philologie</translation>
    </message>
    <message>
        <source>Poetry House</source>
        <translation>Haus der Poesie</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>North Shuttle</source>
        <translation>Shuttle Nord</translation>
    </message>
    <message>
        <source>Wind Tunnel</source>
        <translation>Windkanal</translation>
    </message>
    <message>
        <source>Engineering</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Robot Lab</source>
        <translation>Roboterlabor</translation>
    </message>
    <message>
        <source>Server Room</source>
        <translation>Serverraum</translation>
    </message>
    <message>
        <source>Machine Shop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Go Home</source>
        <translation>Ab ins Wohnheim</translation>
    </message>
    <message>
        <source>Fossil Hall</source>
        <translation>Fossiliensaal</translation>
    </message>
    <message>
        <source>Sciences</source>
        <translation>Naturkunde</translation>
    </message>
    <message>
        <source>Herb Garden</source>
        <translation>Kräuterbeet</translation>
    </message>
    <message>
        <source>Star Dome</source>
        <translation>Sternwarte</translation>
    </message>
    <message>
        <source>East Shuttle</source>
        <translation>Shuttle Ost</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>Uhrturm</translation>
    </message>
    <message>
        <source>Old Quad</source>
        <translation>Alter Hof</translation>
    </message>
    <message>
        <source>Late Fees</source>
        <translation>Mahngebühr</translation>
    </message>
    <message>
        <source>Great Hall</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Parlor Campus</source>
        <translation>Parlor-Campus</translation>
    </message>
    <message>
        <source>Visitors are waiting for you</source>
        <translation>Besuch wartet auf dich</translation>
    </message>
    <message>
        <source>You have caught a cold</source>
        <translation>Du hast dich erkältet</translation>
    </message>
    <message>
        <source>You skipped breakfast</source>
        <translation>Du hast nicht gefrühstückt</translation>
    </message>
    <message>
        <source>Your essay is due tomorrow</source>
        <translation>Deine Hausarbeit ist morgen fällig</translation>
    </message>
    <message>
        <source>You are to receive a prize</source>
        <translation>Du bekommst einen Preis</translation>
    </message>
    <message>
        <source>The field trip is leaving</source>
        <translation>Die Exkursion geht los</translation>
    </message>
    <message>
        <source>It starts to rain</source>
        <translation>Es fängt an zu regnen</translation>
    </message>
    <message>
        <source>The caretaker needs a hand</source>
        <translation>Der Hausmeister braucht Hilfe</translation>
    </message>
    <message>
        <source>You dropped your keys</source>
        <translation>Du hast deine Schlüssel verloren</translation>
    </message>
    <message>
        <source>A quiet day</source>
        <translation>Ein ruhiger Tag</translation>
    </message>
    <message>
        <source>A parcel is waiting</source>
        <translation>Ein Paket liegt bereit</translation>
    </message>
    <message>
        <source>Your family misses you</source>
        <translation>Deine Familie vermisst dich</translation>
    </message>
    <message>
        <source>Only leaflets</source>
        <translation>Nur Werbung</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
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
        <translation>Der Stapel „%1“ hat mehr als %2 verschiedene Karten.</translation>
    </message>
    <message>
        <source>The %1 deck has no cards, but a square draws from it.</source>
        <translation>Der Stapel „%1“ hat keine Karten, aber auf einem Feld wird davon gezogen.</translation>
    </message>
    <message>
        <source>A board has four equal sides and from %1 to %2 squares, but this has %3.</source>
        <translation>Ein Brett hat vier gleich lange Seiten und %1 bis %2 Felder, dieses hat aber %3.</translation>
    </message>
    <message>
        <source>A board has one Home square, but this has %1.</source>
        <translation>Ein Brett hat genau ein Wohnheim, dieses hat aber %1.</translation>
    </message>
    <message>
        <source>Square %1 needs a name, on one line.</source>
        <translation>Feld %1 braucht einen einzeiligen Namen.</translation>
    </message>
    <message>
        <source>there is no square %1; they run from 0 to %2</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>Es gibt kein Feld %1; die Felder reichen von 0 bis %2</translation>
    </message>
    <message>
        <source>a move is from 1 to %1 steps, forward or back</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>Ein Zug geht 1 bis %1 Schritte vor oder zurück</translation>
    </message>
    <message>
        <source>the board has no shuttle</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>Das Brett hat kein Shuttle</translation>
    </message>
    <message>
        <source>the board has no utility</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>Das Brett hat keinen Versorger</translation>
    </message>
    <message>
        <source>%1 card %2: %3.</source>
        <comment>a deck&apos;s name, a card&apos;s number, and what is wrong with it</comment>
        <translation>%1, Karte %2: %3.</translation>
    </message>
    <message>
        <source>Contingency</source>
        <comment>a deck&apos;s name</comment>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Campus Mail</source>
        <comment>a deck&apos;s name</comment>
        <translation>Campuspost</translation>
    </message>
    <message>
        <source>The key %1 means nothing here.</source>
        <translation>Der Schlüssel %1 hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, item %2 (from 0): %3</source>
        <translation>In „%1“, Eintrag %2 (ab 0): %3</translation>
    </message>
    <message>
        <source>The dice must be from 2d%1 to 2d%2, not %3.</source>
        <translation>Als Würfel sind 2d%1 bis 2d%2 möglich, nicht %3.</translation>
    </message>
    <message>
        <source>%1 is not a card. They are stay, jail, goto N, back N, forward N, next railway and next utility.</source>
        <translation>%1 ist keine Karte. Es gibt stay, jail, goto N, back N, forward N, next railway und next utility.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must give the number of copies for each card.</source>
        <translation>„%1“ muss für jede Karte die Anzahl angeben.</translation>
    </message>
    <message>
        <source>Square %1 is in &quot;%2&quot; but is already something else.</source>
        <translation>Feld %1 steht in „%2“, ist aber schon etwas anderes.</translation>
    </message>
    <message>
        <source>Rolled %1 and %2, to %3.</source>
        <translation>%1 und %2 gewürfelt, weiter auf %3.</translation>
    </message>
    <message>
        <source>Rolled %1 and %2: no double, so the token stays at Home.</source>
        <translation>%1 und %2 gewürfelt: kein Pasch, die Figur bleibt im Wohnheim.</translation>
    </message>
    <message>
        <source>Rolled %1 and %2, to %3: sent Home.</source>
        <translation>%1 und %2 gewürfelt, weiter auf %3: ins Wohnheim geschickt.</translation>
    </message>
    <message>
        <source>Rolled %1 and %2, the third double running: sent Home.</source>
        <translation>%1 und %2 gewürfelt, der dritte Pasch in Folge: ins Wohnheim geschickt.</translation>
    </message>
    <message>
        <source>“%1”: stay.</source>
        <translation>„%1“: stehen bleiben.</translation>
    </message>
    <message>
        <source>“%1”: sent Home.</source>
        <translation>„%1“: ins Wohnheim geschickt.</translation>
    </message>
    <message>
        <source>“%1”: go to %2.</source>
        <translation>„%1“: weiter auf %2.</translation>
    </message>
    <message>
        <source>The saved landings do not fit the board.</source>
        <translation>Die gespeicherten Landungen passen nicht zum Brett.</translation>
    </message>
    <message>
        <source>%1 is checkmate.</source>
        <translation>%1 setzt matt.</translation>
    </message>
    <message>
        <source>%1 mates in %2: %3</source>
        <translation>%1 führt zum Matt in %2: %3</translation>
    </message>
    <message>
        <source>%1 is the only legal move.</source>
        <translation>%1 ist der einzige legale Zug.</translation>
    </message>
    <message>
        <source>%1 holds out longest: mate in %2 cannot be stopped.</source>
        <translation>%1 hält am längsten stand: Matt in %2 ist nicht zu verhindern.</translation>
    </message>
    <message>
        <source>%1 stops the threat of mate by %2.</source>
        <translation>%1 pariert die Mattdrohung %2.</translation>
    </message>
    <message>
        <source>%1 wins material: %2</source>
        <translation>%1 gewinnt Material: %2</translation>
    </message>
    <message>
        <source>%1 makes a new knight.</source>
        <translation>%1 holt einen neuen Springer.</translation>
    </message>
    <message>
        <source>%1 makes a new bishop.</source>
        <translation>%1 holt einen neuen Läufer.</translation>
    </message>
    <message>
        <source>%1 makes a new rook.</source>
        <translation>%1 holt einen neuen Turm.</translation>
    </message>
    <message>
        <source>%1 makes a new queen.</source>
        <translation>%1 holt eine neue Dame.</translation>
    </message>
    <message>
        <source>%1 is the safest way out of check.</source>
        <translation>%1 ist der sicherste Weg aus dem Schach.</translation>
    </message>
    <message>
        <source>%1 keeps the position a draw with best play.</source>
        <translation>%1 hält die Stellung bei bestem Spiel remis.</translation>
    </message>
    <message>
        <source>%1 tucks the king away and brings a rook into play.</source>
        <translation>%1 bringt den König in Sicherheit und einen Turm ins Spiel.</translation>
    </message>
    <message>
        <source>%1 gives check and keeps the initiative: %2</source>
        <translation>%1 gibt Schach und behält die Initiative: %2</translation>
    </message>
    <message>
        <source>%1 advances a passed pawn, which no enemy pawn can stop.</source>
        <translation>%1 rückt einen Freibauern vor, den kein gegnerischer Bauer aufhalten kann.</translation>
    </message>
    <message>
        <source>%1 claims a share of the centre.</source>
        <translation>%1 erhebt Anspruch auf das Zentrum.</translation>
    </message>
    <message>
        <source>%1 develops the knight.</source>
        <translation>%1 entwickelt den Springer.</translation>
    </message>
    <message>
        <source>%1 develops the bishop.</source>
        <translation>%1 entwickelt den Läufer.</translation>
    </message>
    <message>
        <source>%1 puts the rook on a file that none of its pawns blocks.</source>
        <translation>%1 stellt den Turm auf eine Linie, die kein eigener Bauer versperrt.</translation>
    </message>
    <message>
        <source>%1 brings the king towards the centre, where an end game needs it.</source>
        <translation>%1 führt den König zum Zentrum, wo er im Endspiel gebraucht wird.</translation>
    </message>
    <message>
        <source>%1 prepares the best line found: %2</source>
        <translation>%1 bereitet die beste gefundene Variante vor: %2</translation>
    </message>
    <message>
        <source>%1 gives %2 for %3: %4</source>
        <translation>%1 gibt %2 für %3: %4</translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the knight more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the knight more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 aktiviert den Springer: Er erreicht %2 Feld statt %3.</numerusform>
            <numerusform>%1 aktiviert den Springer: Er erreicht %2 Felder statt %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the bishop more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the bishop more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 aktiviert den Läufer: Er erreicht %2 Feld statt %3.</numerusform>
            <numerusform>%1 aktiviert den Läufer: Er erreicht %2 Felder statt %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the rook more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the rook more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 aktiviert den Turm: Er erreicht %2 Feld statt %3.</numerusform>
            <numerusform>%1 aktiviert den Turm: Er erreicht %2 Felder statt %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the queen more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the queen more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 aktiviert die Dame: Sie erreicht %2 Feld statt %3.</numerusform>
            <numerusform>%1 aktiviert die Dame: Sie erreicht %2 Felder statt %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains space: %2 squares held instead of %3.</source>
        <extracomment>Singular: &quot;%1 gains space: %2 square held instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 gewinnt Raum: %2 beherrschtes Feld statt %3.</numerusform>
            <numerusform>%1 gewinnt Raum: %2 beherrschte Felder statt %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>mates allowed</source>
        <translation>zugelassene Matts</translation>
    </message>
    <message>
        <source>mates missed</source>
        <translation>verpasste Matts</translation>
    </message>
    <message>
        <source>pieces left to be taken</source>
        <translation>eingestellte Figuren</translation>
    </message>
    <message>
        <source>forks allowed</source>
        <translation>zugelassene Gabeln</translation>
    </message>
    <message>
        <source>pins and skewers allowed</source>
        <translation>zugelassene Fesselungen und Spieße</translation>
    </message>
    <message>
        <source>discovered attacks allowed</source>
        <translation>zugelassene Abzugsangriffe</translation>
    </message>
    <message>
        <source>longer combinations allowed</source>
        <translation>zugelassene längere Kombinationen</translation>
    </message>
    <message>
        <source>wins of material missed</source>
        <translation>verpasste Materialgewinne</translation>
    </message>
    <message>
        <source>weaker plans</source>
        <translation>schwächere Pläne</translation>
    </message>
    <message>
        <source>It draws the game at once.</source>
        <translation>Damit ist die Partie sofort remis.</translation>
    </message>
    <message>
        <source>Now %1 is checkmate.</source>
        <translation>Jetzt setzt %1 matt.</translation>
    </message>
    <message>
        <source>It allows mate in %1: %2.</source>
        <translation>Der Zug lässt Matt in %1 zu: %2.</translation>
    </message>
    <message>
        <source>It misses mate in %1, and play goes on with %2.</source>
        <translation>Der Zug verpasst Matt in %1, und es geht mit %2 weiter.</translation>
    </message>
    <message>
        <source>It leaves a far worse position as well as losing %1, and the score goes from %2 to %3: %4.</source>
        <translation>Der Zug verliert %1 und führt zudem zu einer weit schlechteren Stellung; die Bewertung geht von %2 auf %3: %4.</translation>
    </message>
    <message>
        <source>It loses %1: %2.</source>
        <translation>Der Zug verliert %1: %2.</translation>
    </message>
    <message>
        <source>It misses a way to win %1, and play goes on with %2.</source>
        <translation>Der Zug verpasst die Chance, %1 zu gewinnen, und es geht mit %2 weiter.</translation>
    </message>
    <message>
        <source>It leaves a worse position, and the score goes from %1 to %2: %3.</source>
        <translation>Der Zug verschlechtert die Stellung; die Bewertung geht von %1 auf %2: %3.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>pieces given for pieces taken</comment>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>In your game: %1</source>
        <translation>In deiner Partie: %1</translation>
    </message>
    <message>
        <source>No mistakes to learn from have been found.</source>
        <translation>Es wurden keine Fehler gefunden, aus denen du lernen könntest.</translation>
    </message>
    <message>
        <source>no named opening</source>
        <translation>keine benannte Eröffnung</translation>
    </message>
    <message>
        <source>Mistakes to learn from: %1.</source>
        <translation>Fehler zum Lernen: %1.</translation>
    </message>
    <message>
        <source>By opening: %1.</source>
        <translation>Nach Eröffnung: %1.</translation>
    </message>
    <message>
        <source>the opening</source>
        <comment>after: They come in</comment>
        <translation>in der Eröffnung</translation>
    </message>
    <message>
        <source>the middle game</source>
        <comment>after: They come in</comment>
        <translation>im Mittelspiel</translation>
    </message>
    <message>
        <source>the end game</source>
        <comment>after: They come in</comment>
        <translation>im Endspiel</translation>
    </message>
    <message>
        <source>Most are %1.</source>
        <comment>mistakes, by kind</comment>
        <translation>Am häufigsten sind %1.</translation>
    </message>
    <message>
        <source>They come in %1.</source>
        <comment>mistakes, by part of the game</comment>
        <translation>Sie passieren %1.</translation>
    </message>
    <message>
        <source>A puzzle needs the opponent&apos;s move, and an answer to each.</source>
        <translation>Eine Aufgabe braucht den Zug des Gegners und auf jeden eine Antwort.</translation>
    </message>
    <message>
        <source>The file holds no puzzle.</source>
        <translation>Die Datei enthält keine Aufgabe.</translation>
    </message>
    <message>
        <source>Themes: %1.</source>
        <translation>Motive: %1.</translation>
    </message>
    <message>
        <source>%1 is an inaccuracy.</source>
        <translation>%1 ist eine Ungenauigkeit.</translation>
    </message>
    <message>
        <source>%1 is a mistake.</source>
        <translation>%1 ist ein Fehler.</translation>
    </message>
    <message>
        <source>%1 is a blunder.</source>
        <translation>%1 ist ein Patzer.</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Besser: %1</translation>
    </message>
    <message>
        <source>The review is not of this game.</source>
        <translation>Die Auswertung gehört nicht zu dieser Partie.</translation>
    </message>
    <message>
        <source>%1: blunders %2, mistakes %3, inaccuracies %4, accuracy %5%.</source>
        <translation>%1: Patzer %2, Fehler %3, Ungenauigkeiten %4, Genauigkeit %5&#xa0;%.</translation>
    </message>
    <message>
        <source>%1 forks %2 and %3.</source>
        <translation>%1 gabelt %2 und %3.</translation>
    </message>
    <message>
        <source>%1 pins %2 to %3.</source>
        <translation>%1 fesselt %2 an %3.</translation>
    </message>
    <message>
        <source>%1 skewers %2: when it steps aside, %3 is attacked.</source>
        <translation>%1 spießt %2 auf: Weicht diese Figur aus, ist %3 angegriffen.</translation>
    </message>
    <message>
        <source>%1 uncovers an attack by %2 on %3.</source>
        <translation>%1 ist ein Abzug: Nun greift %2 %3 an.</translation>
    </message>
    <message>
        <source>%1 wins %2, which nothing defends.</source>
        <translation>%1 gewinnt %2: Diese Figur ist ungedeckt.</translation>
    </message>
    <message>
        <source>%1 wins %2 for at most %3.</source>
        <translation>%1 gewinnt %2 und kostet höchstens %3.</translation>
    </message>
    <message>
        <source>%1 wins %2, which is not defended well enough.</source>
        <translation>%1 gewinnt %2: Diese Figur ist nicht ausreichend gedeckt.</translation>
    </message>
    <message>
        <source>%1 saves %2, which was under attack.</source>
        <translation>%1 rettet %2 vor dem Angriff.</translation>
    </message>
    <message>
        <source>%1 saves %2 by defending it.</source>
        <translation>%1 deckt und rettet so %2.</translation>
    </message>
    <message>
        <source>%1 saves %2 by stopping the attack on it.</source>
        <translation>%1 stoppt den Angriff und rettet so %2.</translation>
    </message>
    <message>
        <source>%1 threatens mate by %2.</source>
        <translation>%1 droht Matt durch %2.</translation>
    </message>
    <message>
        <source>%1 threatens to win %2.</source>
        <translation>%1 droht, %2 zu gewinnen.</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>subject</comment>
        <translation>der Bauer auf %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>subject</comment>
        <translation>der Springer auf %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>subject</comment>
        <translation>der Läufer auf %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>subject</comment>
        <translation>der Turm auf %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>subject</comment>
        <translation>die Dame auf %1</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>subject</comment>
        <translation>der König</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>object</comment>
        <translation>den Bauern auf %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>object</comment>
        <translation>den Springer auf %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>object</comment>
        <translation>den Läufer auf %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>object</comment>
        <translation>den Turm auf %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>object</comment>
        <translation>die Dame auf %1</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>object</comment>
        <translation>den König</translation>
    </message>
    <message>
        <source>Your puzzle rating is now %1.</source>
        <translation>Deine Aufgabenwertung ist jetzt %1.</translation>
    </message>
    <message>
        <source>A game with help or a move taken back is not rated.</source>
        <translation>Eine Partie mit Hilfe oder zurückgenommenem Zug wird nicht gewertet.</translation>
    </message>
    <message>
        <source>Your rating is now %1.</source>
        <translation>Deine Wertung ist jetzt %1.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 muss zwischen %2 und %3 liegen, ist aber %4.</translation>
    </message>
    <message>
        <source>%1 must be followed by a whole number.</source>
        <translation>Auf %1 muss eine ganze Zahl folgen.</translation>
    </message>
    <message>
        <source>A command may be at most %1 long.</source>
        <translation>Ein Befehl darf höchstens %1 lang sein.</translation>
    </message>
    <message>
        <source>%1 is not a UCI command.</source>
        <translation>%1 ist kein UCI-Befehl.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Es gibt keine Option %1.</translation>
    </message>
    <message>
        <source>Style must be Standard or Territory, not %1.</source>
        <translation>Style muss Standard oder Territory sein, nicht %1.</translation>
    </message>
    <message>
        <source>The last position was refused, so there is nothing to search.</source>
        <translation>Die letzte Stellung wurde abgelehnt, also gibt es nichts zu berechnen.</translation>
    </message>
    <message>
        <source>Parlor, about %1</source>
        <translation>Parlor, etwa %1</translation>
    </message>
    <message>
        <source>Territory, level %1</source>
        <translation>Gebiet, Stufe %1</translation>
    </message>
    <message>
        <source>Parlor, level %1</source>
        <translation>Parlor, Stufe %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Casual game</source>
        <translation>Freie Partie</translation>
    </message>
    <message>
        <source>A chess challenge needs a FEN.</source>
        <translation>Eine Schachaufgabe braucht eine FEN.</translation>
    </message>
    <message>
        <source>It is not your move.</source>
        <translation>Du bist nicht am Zug.</translation>
    </message>
    <message>
        <source>A player may not pass.</source>
        <translation>Passen ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <comment>a player&apos;s name</comment>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>You</source>
        <comment>a player&apos;s name</comment>
        <translation>Du</translation>
    </message>
    <message>
        <source>The draw is declined.</source>
        <translation>Das Remis wird abgelehnt.</translation>
    </message>
    <message>
        <source>%1 offers a draw. %2 may accept it, or decline by moving.</source>
        <translation>%1 bietet Remis an. %2 kann annehmen oder mit einem Zug ablehnen.</translation>
    </message>
    <message>
        <source>There are too many games: the limit is %1.</source>
        <translation>Zu viele Partien: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>Too many games cannot be read: the limit is %1. %2</source>
        <translation>Zu viele Partien sind nicht lesbar: Die Grenze liegt bei %1. %2</translation>
    </message>
    <message>
        <source>A board has 8 ranks of 8 squares; this has %1.</source>
        <translation>Ein Brett hat 8 Reihen zu 8 Feldern; dieses hat %1.</translation>
    </message>
    <message>
        <source>Only the first position was read; nothing from line %1 on.</source>
        <translation>Nur die erste Stellung wurde gelesen, ab Zeile %1 nichts mehr.</translation>
    </message>
    <message>
        <source>The board and its FEN differ on %1. Remove the one that is wrong.</source>
        <translation>Das Brett und seine FEN unterscheiden sich auf %1. Entferne, was davon falsch ist.</translation>
    </message>
    <message>
        <source>%1 names no piece, so the pawn became a queen.</source>
        <translation>%1 nennt keine Figur, also wurde der Bauer zur Dame.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
    <message>
        <source>This game is too long: the limit is %1 moves.</source>
        <translation>Diese Partie ist zu lang: Die Grenze liegt bei %1 Zügen.</translation>
    </message>
    <message>
        <source>A number from 0 to %1 must follow $.</source>
        <translation>Auf $ muss eine Zahl von 0 bis %1 folgen.</translation>
    </message>
    <message>
        <source>A variation opens here, but there is no move for it to replace.</source>
        <translation>Hier beginnt eine Variante, aber es gibt keinen Zug, den sie ersetzen könnte.</translation>
    </message>
    <message>
        <source>Variations are nested more than %1 deep.</source>
        <translation>Varianten sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>This ) closes no variation.</source>
        <translation>Diese ) schließt keine Variante.</translation>
    </message>
    <message>
        <source>Too many lines, tags or comments come before a move: the limit is %1. Nothing more was read.</source>
        <translation>Vor einem Zug stehen zu viele Zeilen, Tags oder Kommentare: Die Grenze liegt bei %1. Weiter wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The tag %1 is too long: the limit is %2.</source>
        <translation>Das Tag %1 ist zu lang: Die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>The tag %1 is not closed.</source>
        <translation>Das Tag %1 wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>This line is not part of a game, and was passed over.</source>
        <translation>Diese Zeile gehört zu keiner Partie und wurde übersprungen.</translation>
    </message>
    <message>
        <source>%1 is not played by the rules of chess.</source>
        <translation>%1 wird nicht nach den Schachregeln gespielt.</translation>
    </message>
    <message>
        <source>The FEN tag is wrong. %1</source>
        <translation>Das FEN-Tag ist fehlerhaft. %1</translation>
    </message>
    <message>
        <source>This variation is never closed, so the main line ends before it.</source>
        <translation>Diese Variante wird nie geschlossen, daher endet die Hauptvariante vor ihr.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>%1 The variation&apos;s text is kept as a comment.</source>
        <translation>%1 Der Text der Variante bleibt als Kommentar erhalten.</translation>
    </message>
    <message>
        <source>%1 It was passed over.</source>
        <translation>%1 Das wurde übersprungen.</translation>
    </message>
    <message>
        <source>There is no chess game here: PGN has tags such as [White &quot;Name&quot;], or moves such as 1. e4 e5.</source>
        <translation>Hier steht keine Schachpartie: PGN hat Tags wie [White &quot;Name&quot;] oder Züge wie 1. e4 e5.</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Zwei Türme</translation>
    </message>
    <message>
        <source>Let the rooks take turns: one guards a rank while the other checks on the next.</source>
        <translation>Lass die Türme sich abwechseln: Einer sperrt eine Reihe, der andere gibt auf der nächsten Schach.</translation>
    </message>
    <message>
        <source>King and queen</source>
        <translation>König und Dame</translation>
    </message>
    <message>
        <source>Keep the queen a knight&apos;s move from the king to drive it to the edge, then bring your own king. Leave it a square to move to.</source>
        <translation>Halte die Dame im Springerabstand zum König, um ihn an den Rand zu drängen, und hole dann deinen König heran. Lass ihm ein Feld zum Ziehen.</translation>
    </message>
    <message>
        <source>King and rook</source>
        <translation>König und Turm</translation>
    </message>
    <message>
        <source>Fence the king in with the rook, and check only when the kings face each other.</source>
        <translation>Sperre den König mit dem Turm ein und gib nur Schach, wenn sich die Könige gegenüberstehen.</translation>
    </message>
    <message>
        <source>King and pawn</source>
        <translation>König und Bauer</translation>
    </message>
    <message>
        <source>Lead with the king, and keep the pawn&apos;s moves in hand to win the opposition.</source>
        <translation>Geh mit dem König voran und spare die Bauernzüge auf, um die Opposition zu gewinnen.</translation>
    </message>
    <message>
        <source>Stop the pawn</source>
        <translation>Den Bauern stoppen</translation>
    </message>
    <message>
        <source>Stay in front of the pawn. When you must give way, step straight back.</source>
        <translation>Bleib vor dem Bauern. Wenn du weichen musst, geh gerade zurück.</translation>
    </message>
    <message>
        <source>Pawn breakthrough</source>
        <translation>Bauerndurchbruch</translation>
    </message>
    <message>
        <source>Two pawns can be given up to let the third run.</source>
        <translation>Zwei Bauern lassen sich opfern, damit der dritte durchläuft.</translation>
    </message>
    <message>
        <source>Réti&apos;s chase</source>
        <translation>Réti-Manöver</translation>
    </message>
    <message>
        <source>A king on a diagonal heads for two places at once.</source>
        <translation>Ein König auf der Diagonale steuert zwei Ziele zugleich an.</translation>
    </message>
    <message>
        <source>Queen against pawn</source>
        <translation>Dame gegen Bauer</translation>
    </message>
    <message>
        <source>Check and pin until the king must block its own pawn. Each time, step closer with yours.</source>
        <translation>Gib Schach und fessle, bis der König seinen eigenen Bauern blockieren muss. Rücke dann jedes Mal mit deinem König näher.</translation>
    </message>
    <message>
        <source>Lucena&apos;s bridge</source>
        <translation>Lucenas Brückenbau</translation>
    </message>
    <message>
        <source>Drive the king away, then put the rook on the fourth rank to shield your king from checks.</source>
        <translation>Dränge den König ab und stelle dann den Turm auf die vierte Reihe, um deinen König vor Schachs zu schützen.</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>Philidor-Stellung</translation>
    </message>
    <message>
        <source>Keep the rook on your third rank. Once the pawn steps there, check from far behind.</source>
        <translation>Halte den Turm auf deiner dritten Reihe. Sobald der Bauer sie betritt, gib von weit hinten Schach.</translation>
    </message>
    <message>
        <source>Two bishops</source>
        <translation>Zwei Läufer</translation>
    </message>
    <message>
        <source>Side by side the bishops make a wall. Push the king to an edge, then along it to a corner.</source>
        <translation>Nebeneinander bilden die Läufer eine Mauer. Dränge den König an den Rand und an ihm entlang in eine Ecke.</translation>
    </message>
    <message>
        <source>Bishop and knight</source>
        <translation>Läufer und Springer</translation>
    </message>
    <message>
        <source>Mate comes only in a corner of the bishop&apos;s colour. The knight walks a W along the edge.</source>
        <translation>Das Matt gelingt nur in einer Ecke von der Farbe des Läufers. Der Springer läuft ein W am Rand entlang.</translation>
    </message>
    <message>
        <source>Checkmate within %1 moves.</source>
        <translation>Setze in höchstens %1 Zügen matt.</translation>
    </message>
    <message>
        <source>Queen a pawn safely within %1 moves.</source>
        <translation>Hole in höchstens %1 Zügen sicher eine Dame.</translation>
    </message>
    <message>
        <source>Draw, or hold out for %1 moves.</source>
        <translation>Erreiche Remis oder halte %1 Züge durch.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a move that the game does not have.</source>
        <translation>„%1“ nennt einen Zug, den es in der Partie nicht gibt.</translation>
    </message>
    <message>
        <source>A tag&apos;s name is one word of English letters and digits, such as Event.</source>
        <translation>Der Name eines Tags ist ein Wort aus den Buchstaben A bis Z und Ziffern, etwa Event.</translation>
    </message>
    <message>
        <source>That tag is too long: the limit is %1 bytes.</source>
        <translation>Dieses Tag ist zu lang: Die Grenze liegt bei %1 Bytes.</translation>
    </message>
    <message>
        <source>The %1 tag follows from the game itself.</source>
        <translation>Das Tag %1 ergibt sich aus der Partie selbst.</translation>
    </message>
    <message>
        <source>A result is 1-0, 0-1, 1/2-1/2 or *.</source>
        <translation>Ein Ergebnis ist 1-0, 0-1, 1/2-1/2 oder *.</translation>
    </message>
    <message>
        <source>The last move played is not on the main line.</source>
        <translation>Der zuletzt gespielte Zug liegt nicht in der Hauptvariante.</translation>
    </message>
    <message>
        <source>The puzzle is not of this game.</source>
        <translation>Die Aufgabe gehört nicht zu dieser Partie.</translation>
    </message>
    <message>
        <source>The same position stood three times.</source>
        <translation>Dreifache Stellungswiederholung.</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>Weiß gewinnt</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Schwarz gewinnt</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>Ziel erreicht</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <translation>Ziel verfehlt</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Schachmatt.</translation>
    </message>
    <message>
        <source>Stalemate: no legal move, and no check.</source>
        <translation>Patt: kein legaler Zug und kein Schach.</translation>
    </message>
    <message>
        <source>Neither side has the pieces to mate.</source>
        <translation>Keine Seite hat genug Material zum Mattsetzen.</translation>
    </message>
    <message>
        <source>The same position stood five times.</source>
        <translation>Fünffache Stellungswiederholung.</translation>
    </message>
    <message>
        <source>75 moves without a capture or a pawn move.</source>
        <translation>75 Züge ohne Schlagen und ohne Bauernzug.</translation>
    </message>
    <message>
        <source>The pawns are locked, and neither king can get through.</source>
        <translation>Die Bauern sind blockiert, und kein König kommt hindurch.</translation>
    </message>
    <message>
        <source>%1 resigned, but %2 has not the pieces to mate.</source>
        <translation>%1 hat aufgegeben, aber %2 hat nicht genug Material zum Mattsetzen.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Die Spieler haben sich auf Remis geeinigt.</translation>
    </message>
    <message>
        <source>50 moves without a capture or a pawn move.</source>
        <translation>50 Züge ohne Schlagen und ohne Bauernzug.</translation>
    </message>
    <message>
        <source>%1 ran out of time, but %2 has not the pieces to mate.</source>
        <translation>%1 hat die Zeit überschritten, aber %2 hat nicht genug Material zum Mattsetzen.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 hat die Zeit überschritten.</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a game&apos;s result</comment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>a chess puzzle</comment>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Not the move</source>
        <comment>a chess puzzle</comment>
        <translation>Nicht der gesuchte Zug</translation>
    </message>
    <message>
        <source>It chose %1, which is not a legal move.</source>
        <translation>Sie hat %1 gewählt, und das ist kein legaler Zug.</translation>
    </message>
    <message>
        <source>This is not a file of puzzles: it needs the columns FEN and Moves, as Lichess&apos;s has.</source>
        <translation>Das ist keine Aufgabendatei: Sie braucht wie die von Lichess die Spalten FEN und Moves.</translation>
    </message>
    <message>
        <source>A puzzle needs the opponent&apos;s move and an answer to it, and no passes.</source>
        <translation>Eine Aufgabe braucht den Zug des Gegners und eine Antwort darauf, ohne Nullzüge.</translation>
    </message>
    <message>
        <source>A row of puzzles may be at most %1 long.</source>
        <translation>Eine Aufgabenzeile darf höchstens %1 lang sein.</translation>
    </message>
    <message>
        <source>Fork</source>
        <comment>a chess theme</comment>
        <translation>Gabel</translation>
    </message>
    <message>
        <source>Pin</source>
        <comment>a chess theme</comment>
        <translation>Fesselung</translation>
    </message>
    <message>
        <source>Skewer</source>
        <comment>a chess theme</comment>
        <translation>Spieß</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <comment>a chess theme</comment>
        <translation>Hängende Figur</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <comment>a chess theme</comment>
        <translation>Abzugsangriff</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <comment>a chess theme</comment>
        <translation>Abzugsschach</translation>
    </message>
    <message>
        <source>Double check</source>
        <comment>a chess theme</comment>
        <translation>Doppelschach</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <comment>a chess theme</comment>
        <translation>Opfer</translation>
    </message>
    <message>
        <source>Deflection</source>
        <comment>a chess theme</comment>
        <translation>Ablenkung</translation>
    </message>
    <message>
        <source>Attraction</source>
        <comment>a chess theme</comment>
        <translation>Hinlenkung</translation>
    </message>
    <message>
        <source>Clearance</source>
        <comment>a chess theme</comment>
        <translation>Räumung</translation>
    </message>
    <message>
        <source>Interference</source>
        <comment>a chess theme</comment>
        <translation>Unterbrechung</translation>
    </message>
    <message>
        <source>In-between move</source>
        <comment>a chess theme</comment>
        <translation>Zwischenzug</translation>
    </message>
    <message>
        <source>Taking the guard</source>
        <comment>a chess theme</comment>
        <translation>Verteidiger beseitigen</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <comment>a chess theme</comment>
        <translation>Figurenfang</translation>
    </message>
    <message>
        <source>X-ray</source>
        <comment>a chess theme</comment>
        <translation>Röntgenangriff</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <comment>a chess theme</comment>
        <translation>Stiller Zug</translation>
    </message>
    <message>
        <source>Defensive move</source>
        <comment>a chess theme</comment>
        <translation>Verteidigungszug</translation>
    </message>
    <message>
        <source>Advanced pawn</source>
        <comment>a chess theme</comment>
        <translation>Vorgerückter Bauer</translation>
    </message>
    <message>
        <source>Promotion</source>
        <comment>a chess theme</comment>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>Underpromotion</source>
        <comment>a chess theme</comment>
        <translation>Unterverwandlung</translation>
    </message>
    <message>
        <source>En passant</source>
        <comment>a chess theme</comment>
        <translation>En passant</translation>
    </message>
    <message>
        <source>Castling</source>
        <comment>a chess theme</comment>
        <translation>Rochade</translation>
    </message>
    <message>
        <source>Exposed king</source>
        <comment>a chess theme</comment>
        <translation>Offener König</translation>
    </message>
    <message>
        <source>Kingside attack</source>
        <comment>a chess theme</comment>
        <translation>Angriff am Königsflügel</translation>
    </message>
    <message>
        <source>Queenside attack</source>
        <comment>a chess theme</comment>
        <translation>Angriff am Damenflügel</translation>
    </message>
    <message>
        <source>Attack on f2 or f7</source>
        <comment>a chess theme</comment>
        <translation>Angriff auf f2 oder f7</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <comment>a chess theme</comment>
        <translation>Matt</translation>
    </message>
    <message>
        <source>Mate in 1</source>
        <comment>a chess theme</comment>
        <translation>Matt in 1</translation>
    </message>
    <message>
        <source>Mate in 2</source>
        <comment>a chess theme</comment>
        <translation>Matt in 2</translation>
    </message>
    <message>
        <source>Mate in 3</source>
        <comment>a chess theme</comment>
        <translation>Matt in 3</translation>
    </message>
    <message>
        <source>Mate in 4</source>
        <comment>a chess theme</comment>
        <translation>Matt in 4</translation>
    </message>
    <message>
        <source>Mate in 5 or more</source>
        <comment>a chess theme</comment>
        <translation>Matt in 5 oder mehr</translation>
    </message>
    <message>
        <source>Back-rank mate</source>
        <comment>a chess theme</comment>
        <translation>Grundreihenmatt</translation>
    </message>
    <message>
        <source>Smothered mate</source>
        <comment>a chess theme</comment>
        <translation>Ersticktes Matt</translation>
    </message>
    <message>
        <source>Anastasia&apos;s mate</source>
        <comment>a chess theme</comment>
        <translation>Anastasias Matt</translation>
    </message>
    <message>
        <source>Arabian mate</source>
        <comment>a chess theme</comment>
        <translation>Arabisches Matt</translation>
    </message>
    <message>
        <source>Hook mate</source>
        <comment>a chess theme</comment>
        <translation>Hakenmatt</translation>
    </message>
    <message>
        <source>Boden&apos;s mate</source>
        <comment>a chess theme</comment>
        <translation>Bodens Matt</translation>
    </message>
    <message>
        <source>Two-bishop mate</source>
        <comment>a chess theme</comment>
        <translation>Matt mit zwei Läufern</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>a chess theme</comment>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <comment>a chess theme</comment>
        <translation>Mittelspiel</translation>
    </message>
    <message>
        <source>Endgame</source>
        <comment>a chess theme</comment>
        <translation>Endspiel</translation>
    </message>
    <message>
        <source>Pawn endgame</source>
        <comment>a chess theme</comment>
        <translation>Bauernendspiel</translation>
    </message>
    <message>
        <source>Knight endgame</source>
        <comment>a chess theme</comment>
        <translation>Springerendspiel</translation>
    </message>
    <message>
        <source>Bishop endgame</source>
        <comment>a chess theme</comment>
        <translation>Läuferendspiel</translation>
    </message>
    <message>
        <source>Rook endgame</source>
        <comment>a chess theme</comment>
        <translation>Turmendspiel</translation>
    </message>
    <message>
        <source>Queen endgame</source>
        <comment>a chess theme</comment>
        <translation>Damenendspiel</translation>
    </message>
    <message>
        <source>Queen and rook endgame</source>
        <comment>a chess theme</comment>
        <translation>Endspiel mit Dame und Turm</translation>
    </message>
    <message>
        <source>Crushing</source>
        <comment>a chess theme</comment>
        <translation>Vernichtend</translation>
    </message>
    <message>
        <source>Advantage</source>
        <comment>a chess theme</comment>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Equality</source>
        <comment>a chess theme</comment>
        <translation>Ausgleich</translation>
    </message>
    <message>
        <source>One move</source>
        <comment>a chess theme</comment>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>Two moves</source>
        <comment>a chess theme</comment>
        <translation>Zwei Züge</translation>
    </message>
    <message>
        <source>Three moves</source>
        <comment>a chess theme</comment>
        <translation>Drei Züge</translation>
    </message>
    <message>
        <source>Four moves or more</source>
        <comment>a chess theme</comment>
        <translation>Vier Züge oder mehr</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <comment>a chess theme</comment>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Dovetail mate</source>
        <comment>a chess theme</comment>
        <translation>Schwalbenschwanzmatt</translation>
    </message>
    <message>
        <source>Kill box mate</source>
        <comment>a chess theme</comment>
        <translation>Killbox-Matt</translation>
    </message>
    <message>
        <source>Vukovic mate</source>
        <comment>a chess theme</comment>
        <translation>Vuković-Matt</translation>
    </message>
    <message>
        <source>Master</source>
        <comment>a chess theme</comment>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Master vs master</source>
        <comment>a chess theme</comment>
        <translation>Meister gegen Meister</translation>
    </message>
    <message>
        <source>Super GM</source>
        <comment>a chess theme</comment>
        <translation>Super-GM</translation>
    </message>
    <message>
        <source>The FEN is empty.</source>
        <translation>Die FEN ist leer.</translation>
    </message>
    <message>
        <source>A FEN has 8 ranks parted by slashes, but %1 has %2.</source>
        <translation>Eine FEN hat 8 durch Schrägstriche getrennte Reihen, aber %1 hat %2.</translation>
    </message>
    <message>
        <source>Rank %1 of the FEN, %2, has something that is neither a piece (KQRBNP) nor a number of empty squares.</source>
        <translation>Reihe %1 der FEN, %2, enthält etwas, das weder eine Figur (KQRBNP) noch eine Anzahl leerer Felder ist.</translation>
    </message>
    <message>
        <source>The FEN does not say who is to move, so White is.</source>
        <translation>Die FEN sagt nicht, wer am Zug ist, also zieht Weiß.</translation>
    </message>
    <message>
        <source>The side to move must be w or b, not %1.</source>
        <translation>Die Seite am Zug muss w oder b sein, nicht %1.</translation>
    </message>
    <message>
        <source>The castling rights must be letters of KQkq, files or a dash, not %1.</source>
        <translation>Die Rochaderechte müssen Buchstaben aus KQkq, Linien oder ein Strich sein, nicht %1.</translation>
    </message>
    <message>
        <source>The castling right %1 was dropped: the king or the rook is not in place.</source>
        <translation>Das Rochaderecht %1 wurde gestrichen: König oder Turm steht nicht an seinem Platz.</translation>
    </message>
    <message>
        <source>The FEN has no en passant field, so there is no such capture.</source>
        <translation>Die FEN hat keine En-passant-Angabe, also kann nicht en passant geschlagen werden.</translation>
    </message>
    <message>
        <source>The en passant field must be a square or a dash, not %1.</source>
        <translation>Die En-passant-Angabe muss ein Feld oder ein Strich sein, nicht %1.</translation>
    </message>
    <message>
        <source>The en passant square %1 was dropped: no pawn has just passed it.</source>
        <translation>Das En-passant-Feld %1 wurde gestrichen: Kein Bauer hat es gerade überschritten.</translation>
    </message>
    <message>
        <source>A move counter must be a whole number from 0 to %1, not %2.</source>
        <translation>Ein Zugzähler muss eine ganze Zahl von 0 bis %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>This is too long for a FEN: the limit is %1.</source>
        <translation>Das ist zu lang für eine FEN: Die Grenze liegt bei %1.</translation>
    </message>
    <message numerus="yes">
        <source>Rank %1 of the FEN has %2 squares rather than 8.</source>
        <extracomment>Singular: &quot;Rank %1 of the FEN has %2 square rather than 8.&quot;</extracomment>
        <translation>
            <numerusform>Reihe %1 der FEN hat %2 Feld statt 8.</numerusform>
            <numerusform>Reihe %1 der FEN hat %2 Felder statt 8.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no king.</source>
        <translation>%1 hat keinen König.</translation>
    </message>
    <message>
        <source>%1 has %2 kings.</source>
        <translation>%1 hat %2 Könige.</translation>
    </message>
    <message>
        <source>The kings stand next to each other.</source>
        <translation>Die Könige stehen nebeneinander.</translation>
    </message>
    <message>
        <source>%1 is in check, but it is %2&apos;s move.</source>
        <translation>%1 steht im Schach, aber %2 ist am Zug.</translation>
    </message>
    <message>
        <source>A pawn cannot stand on %1.</source>
        <translation>Auf %1 kann kein Bauer stehen.</translation>
    </message>
    <message>
        <source>No single move could have given all these checks to %1.</source>
        <translation>Kein einzelner Zug kann %1 all diese Schachs gegeben haben.</translation>
    </message>
    <message>
        <source>%1 has %2 pawns; a side starts with 8.</source>
        <translation>%1 hat %2 Bauern; jede Seite beginnt mit 8.</translation>
    </message>
    <message>
        <source>%1 has more promoted pieces than missing pawns.</source>
        <translation>%1 hat mehr umgewandelte Figuren als fehlende Bauern.</translation>
    </message>
    <message>
        <source>%1 is not a move. Moves look like e4, Nf3, exd5 or O-O.</source>
        <translation>%1 ist kein Zug. Züge sehen so aus: e4, Nf3, exd5 oder O-O.</translation>
    </message>
    <message>
        <source>%1 is illegal: %2 has no piece that can move so.</source>
        <translation>%1 ist nicht erlaubt: %2 hat keine Figur, die so ziehen kann.</translation>
    </message>
    <message>
        <source>%1 is illegal: %2&apos;s king would be in check.</source>
        <translation>%1 ist nicht erlaubt: Der König von %2 stünde im Schach.</translation>
    </message>
    <message>
        <source>%1 is illegal: %2 cannot castle on that side now.</source>
        <translation>%1 ist nicht erlaubt: %2 kann jetzt nicht zu dieser Seite rochieren.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: add the file or rank that the piece comes from.</source>
        <translation>%1 ist mehrdeutig: Ergänze die Linie oder Reihe, von der die Figur kommt.</translation>
    </message>
    <message>
        <source>%1 must say what the pawn becomes: add Q, R, B or N.</source>
        <translation>%1 muss angeben, was aus dem Bauern wird: Ergänze Q, R, B oder N.</translation>
    </message>
    <message>
        <source>White pawn</source>
        <translation>Weißer Bauer</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>Schwarzer Bauer</translation>
    </message>
    <message>
        <source>White knight</source>
        <translation>Weißer Springer</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>Schwarzer Springer</translation>
    </message>
    <message>
        <source>White bishop</source>
        <translation>Weißer Läufer</translation>
    </message>
    <message>
        <source>Black bishop</source>
        <translation>Schwarzer Läufer</translation>
    </message>
    <message>
        <source>White rook</source>
        <translation>Weißer Turm</translation>
    </message>
    <message>
        <source>Black rook</source>
        <translation>Schwarzer Turm</translation>
    </message>
    <message>
        <source>White queen</source>
        <translation>Weiße Dame</translation>
    </message>
    <message>
        <source>Black queen</source>
        <translation>Schwarze Dame</translation>
    </message>
    <message>
        <source>White king</source>
        <translation>Weißer König</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>Schwarzer König</translation>
    </message>
    <message>
        <source>White</source>
        <comment>a side in chess</comment>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>a side in chess</comment>
        <translation>Schwarz</translation>
    </message>
    <message numerus="yes">
        <source>%1 pawns</source>
        <extracomment>Singular: &quot;a pawn&quot;</extracomment>
        <translation>
            <numerusform>einen Bauern</numerusform>
            <numerusform>%1 Bauern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 knights</source>
        <extracomment>Singular: &quot;a knight&quot;</extracomment>
        <translation>
            <numerusform>einen Springer</numerusform>
            <numerusform>%1 Springer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bishops</source>
        <extracomment>Singular: &quot;a bishop&quot;</extracomment>
        <translation>
            <numerusform>einen Läufer</numerusform>
            <numerusform>%1 Läufer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rooks</source>
        <extracomment>Singular: &quot;a rook&quot;</extracomment>
        <translation>
            <numerusform>einen Turm</numerusform>
            <numerusform>%1 Türme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 queens</source>
        <extracomment>Singular: &quot;the queen&quot;</extracomment>
        <translation>
            <numerusform>die Dame</numerusform>
            <numerusform>%1 Damen</numerusform>
        </translation>
    </message>
    <message>
        <source>Exact odds are limited to a range of %1 totals.</source>
        <translation>Exakte Chancen gibt es nur für eine Spanne von bis zu %1 Summen.</translation>
    </message>
    <message>
        <source>The exact odds of so many dice would take too long. Try fewer dice or sides.</source>
        <translation>Die exakten Chancen so vieler Würfel zu berechnen, würde zu lange dauern. Nimm weniger Würfel oder Seiten.</translation>
    </message>
    <message>
        <source>The calculation was cancelled.</source>
        <translation>Die Berechnung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 is not a name and a whole number, such as str = 3.</source>
        <translation>%1 ist kein Name mit einer ganzen Zahl wie str = 3.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>There may be %1 named values at most.</source>
        <translation>Es sind höchstens %1 benannte Werte möglich.</translation>
    </message>
    <message>
        <source>A fair die comes out at least this uneven less than once in a million tests.</source>
        <translation>Ein fairer Würfel fällt in weniger als einem von einer Million Tests mindestens so ungleichmäßig.</translation>
    </message>
    <message>
        <source>A fair die comes out at least this uneven about once in %1 tests.</source>
        <translation>Ein fairer Würfel fällt etwa in einem von %1 Tests mindestens so ungleichmäßig.</translation>
    </message>
    <message>
        <source>A fair die comes out at least this uneven in %1 of 100 tests.</source>
        <translation>Ein fairer Würfel fällt in %1 von 100 Tests mindestens so ungleichmäßig.</translation>
    </message>
    <message>
        <source>Too few rolls to tell: a die with %1 sides needs at least %2, so roll %3 more.</source>
        <translation>Zu wenige Würfe für ein Urteil: Ein Würfel mit %1 Seiten braucht mindestens %2, also würfle noch %3-mal.</translation>
    </message>
    <message>
        <source>This die looks fair. %1 A slight bias would take more rolls to show.</source>
        <translation>Dieser Würfel wirkt fair. %1 Eine leichte Unwucht würde sich erst nach mehr Würfen zeigen.</translation>
    </message>
    <message>
        <source>The count of face %1 is %2, where about %3 was due.</source>
        <translation>Die %1 fiel %2-mal, zu erwarten war etwa %3-mal.</translation>
    </message>
    <message>
        <source>This die is doubtful. %1 %2 Roll it some more.</source>
        <translation>Dieser Würfel ist verdächtig. %1 %2 Würfle noch eine Weile weiter.</translation>
    </message>
    <message>
        <source>This die is very likely unfair. %1 %2</source>
        <translation>Dieser Würfel ist sehr wahrscheinlich unfair. %1 %2</translation>
    </message>
    <message>
        <source>It is not clear which of these numbers are the rolls.</source>
        <translation>Es ist unklar, welche dieser Zahlen die Würfe sind.</translation>
    </message>
    <message>
        <source>The total could pass %1.</source>
        <translation>Die Summe könnte %1 übersteigen.</translation>
    </message>
    <message>
        <source>This could divide by zero.</source>
        <translation>Hier könnte durch null geteilt werden.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>These dice have more than %1 different totals, which is too many to count.</source>
        <translation>Diese Würfel haben mehr als %1 verschiedene Summen, zu viele zum Zählen.</translation>
    </message>
    <message>
        <source>A number here is too large: the limit is 9 × 10^18.</source>
        <translation>Eine Zahl ist hier zu groß: Die Grenze liegt bei 9 × 10^18.</translation>
    </message>
    <message>
        <source>Type the dice to roll, such as 3d6+2.</source>
        <translation>Gib die Würfel ein, etwa 3d6+2.</translation>
    </message>
    <message>
        <source>Advantage and disadvantage need a single d20.</source>
        <translation>Vorteil und Nachteil brauchen einen einzelnen d20.</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Diese Klammer wurde nie geöffnet.</translation>
    </message>
    <message>
        <source>This can give a fraction. Say how to round it.</source>
        <translation>Das kann einen Bruch ergeben. Gib an, wie gerundet wird.</translation>
    </message>
    <message>
        <source>add them up</source>
        <translation>zähle sie zusammen</translation>
    </message>
    <message>
        <source>Do that %1 times.</source>
        <translation>Mach das %1-mal.</translation>
    </message>
    <message>
        <source>A roll can be made from 1 to %1 times at once. To multiply, write *.</source>
        <translation>Ein Wurf lässt sich 1- bis %1-mal auf einmal ausführen. Zum Multiplizieren schreibe *.</translation>
    </message>
    <message>
        <source>Before a semicolon, name a roll: @a=1d20;</source>
        <translation>Benenne vor einem Semikolon einen Wurf: @a=1d20;</translation>
    </message>
    <message>
        <source>call that %1</source>
        <translation>nenne das %1</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Nothing is named %1.</source>
        <translation>Nichts trägt den Namen %1.</translation>
    </message>
    <message>
        <source>Brackets may be %1 deep at most.</source>
        <translation>Klammern dürfen höchstens %1 Ebenen tief sein.</translation>
    </message>
    <message>
        <source>drop its sign</source>
        <translation>lass das Vorzeichen weg</translation>
    </message>
    <message>
        <source>Give two values or more to choose from. For the highest or lowest die, write kh or kl after the dice.</source>
        <translation>Gib mindestens zwei Werte zur Auswahl an. Für den höchsten oder niedrigsten Würfel schreibe kh oder kl hinter die Würfel.</translation>
    </message>
    <message>
        <source>Roll20 would apply this to each die in the group. Write it after the dice themselves, or part the group with commas.</source>
        <translation>Roll20 würde das auf jeden Würfel der Gruppe anwenden. Schreibe es direkt hinter die Würfel oder teile die Gruppe mit Kommas.</translation>
    </message>
    <message>
        <source>The number of sides cannot be rolled.</source>
        <translation>Die Zahl der Seiten kann nicht ausgewürfelt werden.</translation>
    </message>
    <message>
        <source>The number of dice could be below zero.</source>
        <translation>Die Zahl der Würfel könnte unter null liegen.</translation>
    </message>
    <message>
        <source>That is too many dice: the limit is %1.</source>
        <translation>Das sind zu viele Würfel: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>One roll would take more than %1 throws.</source>
        <translation>Ein Wurf bräuchte mehr als %1 Einzelwürfe.</translation>
    </message>
    <message>
        <source>as many %1 as %2 gives</source>
        <translation>%2 Stück %1</translation>
    </message>
    <message>
        <source>round down</source>
        <translation>runde ab</translation>
    </message>
    <message>
        <source>round up</source>
        <translation>runde auf</translation>
    </message>
    <message>
        <source>round to the nearest</source>
        <translation>runde zur nächsten ganzen Zahl</translation>
    </message>
    <message>
        <source>a sign such as + or -</source>
        <comment>subject: what was expected</comment>
        <translation>ein Rechenzeichen wie + oder -</translation>
    </message>
    <message>
        <source>a sign or a semicolon</source>
        <comment>subject: what was expected</comment>
        <translation>ein Rechenzeichen oder ein Semikolon</translation>
    </message>
    <message>
        <source>a number or dice</source>
        <comment>subject: what was expected</comment>
        <translation>eine Zahl oder ein Wurf</translation>
    </message>
    <message>
        <source>a digit</source>
        <comment>subject: what was expected</comment>
        <translation>eine Ziffer</translation>
    </message>
    <message>
        <source>a sign or a closing bracket</source>
        <comment>subject: what was expected</comment>
        <translation>ein Rechenzeichen oder eine schließende Klammer</translation>
    </message>
    <message>
        <source>each of %1</source>
        <comment>dice: the members of a group, as object</comment>
        <translation>jeweils %1</translation>
    </message>
    <message>
        <source>These dice can be rolled, but there are no exact odds for keeping some when the extra dice follow other rules than the first.</source>
        <translation>Dieser Wurf ist möglich, aber fürs Behalten einzelner Würfel gibt es keine exakten Chancen, wenn die Zusatzwürfel anderen Regeln folgen als die ersten.</translation>
    </message>
    <message>
        <source>Faces must rise, and lie within %1 of zero.</source>
        <translation>Die Seitenwerte müssen aufsteigen und dürfen höchstens %1 von null entfernt sein.</translation>
    </message>
    <message>
        <source>A die may list %1 faces at most.</source>
        <translation>Für einen Würfel lassen sich höchstens %1 Seiten auflisten.</translation>
    </message>
    <message>
        <source>Counting successes must come last.</source>
        <translation>Das Zählen von Erfolgen muss am Ende stehen.</translation>
    </message>
    <message>
        <source>Advantage and disadvantage are for a single die.</source>
        <translation>Vorteil und Nachteil gelten nur für einen einzelnen Würfel.</translation>
    </message>
    <message>
        <source>A reroll must come before exploding, keeping and dropping.</source>
        <translation>Neu würfeln muss vor Explodieren, Behalten und Streichen stehen.</translation>
    </message>
    <message>
        <source>No face of this die would be rerolled.</source>
        <translation>Keine Seite dieses Würfels würde neu gewürfelt.</translation>
    </message>
    <message>
        <source>Dice are rerolled either once or until they stand, not both.</source>
        <translation>Neu gewürfelt wird entweder einmal oder bis der Wurf gilt, nicht beides.</translation>
    </message>
    <message>
        <source>Every face would be rerolled, so the roll would never end.</source>
        <translation>Jede Seite würde neu gewürfelt, der Wurf nähme also kein Ende.</translation>
    </message>
    <message>
        <source>This x could multiply by %1, or explode on it as in Foundry.</source>
        <translation>Dieses x könnte mit %1 multiplizieren oder wie in Foundry bei diesem Wert explodieren.</translation>
    </message>
    <message>
        <source>Exploding must come before keeping and dropping.</source>
        <translation>Explodieren muss vor Behalten und Streichen stehen.</translation>
    </message>
    <message>
        <source>These dice explode already.</source>
        <translation>Diese Würfel explodieren schon.</translation>
    </message>
    <message>
        <source>Dice with faces below zero cannot explode.</source>
        <translation>Würfel mit Seiten unter null können nicht explodieren.</translation>
    </message>
    <message>
        <source>No face of this die would explode.</source>
        <translation>Keine Seite dieses Würfels würde explodieren.</translation>
    </message>
    <message>
        <source>Every face would explode, so the roll would never end.</source>
        <translation>Jede Seite würde explodieren, der Wurf nähme also kein Ende.</translation>
    </message>
    <message>
        <source>To keep or drop dice that explode on a low face, write !! for !.</source>
        <translation>Um Würfel zu behalten oder zu streichen, die bei einer niedrigen Seite explodieren, schreibe !! statt !.</translation>
    </message>
    <message>
        <source>The least must not be above the most, and neither beyond %1.</source>
        <translation>Das Minimum darf nicht über dem Maximum liegen und keines von beiden jenseits von %1.</translation>
    </message>
    <message>
        <source>Keep or drop at least one die.</source>
        <translation>Behalte oder streiche mindestens einen Würfel.</translation>
    </message>
    <message>
        <source>Dropping %1 out of %2 would leave no dice.</source>
        <translation>Streichst du %1 von %2, bleibt kein Würfel übrig.</translation>
    </message>
    <message>
        <source>No face of this die meets that.</source>
        <translation>Keine Seite dieses Würfels erfüllt das.</translation>
    </message>
    <message>
        <source>A die cannot count in two ways.</source>
        <translation>Ein Würfel kann nicht auf zwei Arten zählen.</translation>
    </message>
    <message>
        <source>This counts dice, and no face of one meets it. To compare the total, put it in brackets.</source>
        <translation>Das zählt Würfel, und keine Seite erfüllt die Bedingung. Um die Summe zu vergleichen, setze sie in Klammern.</translation>
    </message>
    <message>
        <source>This counts dice, and every face of one meets it. To compare the total, put it in brackets.</source>
        <translation>Das zählt Würfel, und jede Seite erfüllt die Bedingung. Um die Summe zu vergleichen, setze sie in Klammern.</translation>
    </message>
    <message>
        <source>Foundry counts dice with cs. To compare the total, put it in brackets.</source>
        <translation>Foundry zählt Würfel mit cs. Um die Summe zu vergleichen, setze sie in Klammern.</translation>
    </message>
    <message>
        <source>A die has from 1 to %1 sides.</source>
        <translation>Ein Würfel hat 1 bis %1 Seiten.</translation>
    </message>
    <message>
        <source>the number of a face</source>
        <comment>subject: what was expected</comment>
        <translation>eine Augenzahl</translation>
    </message>
    <message>
        <source>a comma or }</source>
        <comment>subject: what was expected</comment>
        <translation>ein Komma oder }</translation>
    </message>
    <message>
        <source>the number of sides</source>
        <comment>subject: what was expected</comment>
        <translation>die Zahl der Seiten</translation>
    </message>
    <message numerus="yes">
        <source>You cannot keep %1 dice out of %2.</source>
        <extracomment>Singular: &quot;You cannot keep %1 die out of %2.&quot;</extracomment>
        <translation>
            <numerusform>Du kannst nicht %1 Würfel von %2 behalten.</numerusform>
            <numerusform>Du kannst nicht %1 Würfel von %2 behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ability scores</source>
        <translation>Attributswerte</translation>
    </message>
    <message>
        <source>An attack</source>
        <translation>Ein Angriff</translation>
    </message>
    <message>
        <source>A pool of successes</source>
        <translation>Erfolge im Würfelpool</translation>
    </message>
    <message>
        <source>Exploding dice</source>
        <translation>Explodierende Würfel</translation>
    </message>
    <message>
        <source>A battle</source>
        <translation>Eine Schlacht</translation>
    </message>
    <message>
        <source>Advantage</source>
        <comment>dice: the better of two rolls</comment>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>A die may have %1 different outcomes at most.</source>
        <translation>Ein Würfel darf höchstens %1 verschiedene Ergebnisse haben.</translation>
    </message>
    <message>
        <source>The program has no output. Add a line such as &quot;output 3d6&quot;.</source>
        <translation>Das Programm hat keine Ausgabe. Ergänze eine Zeile wie „output 3d6“.</translation>
    </message>
    <message>
        <source>Calls and formulas may be %1 deep at most.</source>
        <translation>Aufrufe und Formeln dürfen höchstens %1 Ebenen tief sein.</translation>
    </message>
    <message>
        <source>A condition must be a number, not a sequence.</source>
        <translation>Eine Bedingung muss eine Zahl sein, keine Folge.</translation>
    </message>
    <message>
        <source>A loop goes over a sequence, such as {1..6}.</source>
        <translation>Eine Schleife läuft über eine Folge wie {1..6}.</translation>
    </message>
    <message>
        <source>A program may have %1 outputs at most.</source>
        <translation>Ein Programm darf höchstens %1 Ausgaben haben.</translation>
    </message>
    <message>
        <source>The position order is &quot;highest first&quot; or &quot;lowest first&quot;.</source>
        <translation>„position order“ ist „highest first“ oder „lowest first“.</translation>
    </message>
    <message>
        <source>%1 is not a setting. There are &quot;explode depth&quot;, &quot;maximum function depth&quot; and &quot;position order&quot;.</source>
        <translation>%1 ist keine Einstellung. Es gibt „explode depth“, „maximum function depth“ und „position order“.</translation>
    </message>
    <message>
        <source>%1 must be a number from 1 up.</source>
        <translation>%1 muss eine Zahl ab 1 sein.</translation>
    </message>
    <message>
        <source>There is no variable named %1.</source>
        <translation>Es gibt keine Variable namens %1.</translation>
    </message>
    <message>
        <source>There is no function [%1].</source>
        <translation>Es gibt keine Funktion [%1].</translation>
    </message>
    <message>
        <source>Calls deeper than the maximum function depth of %1 were left out.</source>
        <translation>Aufrufe jenseits der größten Funktionstiefe von %1 („maximum function depth“) wurden ausgelassen.</translation>
    </message>
    <message>
        <source>This comment needs a backslash at its end.</source>
        <translation>Am Ende dieses Kommentars fehlt ein Backslash.</translation>
    </message>
    <message>
        <source>This text needs a quotation mark at its end.</source>
        <translation>Am Ende dieses Textes fehlt ein Anführungszeichen.</translation>
    </message>
    <message>
        <source>The program ends where it needs %1.</source>
        <translation>Das Programm endet, wo %1 stehen müsste.</translation>
    </message>
    <message>
        <source>%1 stands where %2 should be.</source>
        <translation>%1 steht, wo %2 stehen müsste.</translation>
    </message>
    <message>
        <source>Brackets and blocks may be %1 deep at most.</source>
        <translation>Klammern und Blöcke dürfen höchstens %1 Ebenen tief sein.</translation>
    </message>
    <message>
        <source>%1 cannot stand inside a function.</source>
        <translation>%1 darf nicht in einer Funktion stehen.</translation>
    </message>
    <message>
        <source>Only a function has a result. Write &quot;output&quot; here.</source>
        <translation>Nur eine Funktion hat ein „result“. Schreibe hier „output“.</translation>
    </message>
    <message>
        <source>The notation of AnyDice&apos;s first version is not read.</source>
        <translation>Die Notation der ersten AnyDice-Version wird nicht gelesen.</translation>
    </message>
    <message>
        <source>a name in capitals</source>
        <comment>subject: what was expected</comment>
        <translation>ein Name in Großbuchstaben</translation>
    </message>
    <message>
        <source>a statement such as &quot;result: 1&quot;</source>
        <comment>subject: what was expected</comment>
        <translation>eine Anweisung wie „result: 1“</translation>
    </message>
    <message>
        <source>a statement such as &quot;output 3d6&quot;</source>
        <comment>subject: what was expected</comment>
        <translation>eine Anweisung wie „output 3d6“</translation>
    </message>
    <message>
        <source>a word, a parameter or {</source>
        <comment>subject: what was expected</comment>
        <translation>ein Wort, ein Parameter oder {</translation>
    </message>
    <message>
        <source>the type n, s or d</source>
        <comment>subject: what was expected</comment>
        <translation>der Typ n, s oder d</translation>
    </message>
    <message>
        <source>a text in quotation marks</source>
        <comment>subject: what was expected</comment>
        <translation>ein Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a number, dice or a sequence</source>
        <comment>subject: what was expected</comment>
        <translation>eine Zahl, ein Wurf oder eine Folge</translation>
    </message>
    <message>
        <source>A number is needed here, not dice. Pass the dice to a function whose parameter has the type n.</source>
        <translation>Hier muss eine Zahl stehen, keine Würfel. Übergib die Würfel einer Funktion, deren Parameter den Typ n hat.</translation>
    </message>
    <message>
        <source>The program needs more than %1 of memory.</source>
        <translation>Das Programm braucht mehr als %1 Speicher.</translation>
    </message>
    <message>
        <source>A sequence or a die may have %1 entries at most.</source>
        <translation>Eine Folge oder ein Würfel darf höchstens %1 Einträge haben.</translation>
    </message>
    <message>
        <source>A position before @ must be a number or a sequence, not dice.</source>
        <translation>Eine Position vor @ muss eine Zahl oder eine Folge sein, kein Würfel.</translation>
    </message>
    <message>
        <source>%1 is not a roll of a die.</source>
        <translation>%1 ist kein Würfelergebnis.</translation>
    </message>
    <message>
        <source>There are no rolls here. Type the numbers that the die showed.</source>
        <translation>Hier stehen keine Würfe. Gib die Zahlen ein, die der Würfel gezeigt hat.</translation>
    </message>
    <message>
        <source>This roll is not from 1 to %1.</source>
        <translation>Dieser Wurf liegt nicht zwischen 1 und %1.</translation>
    </message>
    <message>
        <source>%1 is not a roll of a die, nor a count.</source>
        <translation>%1 ist weder ein Würfelergebnis noch eine Anzahl.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Faces and their counts</source>
        <translation>Augenzahlen und Anzahl</translation>
    </message>
    <message>
        <source>Every number</source>
        <translation>Jede Zahl</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>Es gibt keine Spalte %1.</translation>
    </message>
    <message>
        <source>Snake-Eyes</source>
        <translation>Schlangenaugen</translation>
    </message>
    <message>
        <source>Box-Cars</source>
        <translation>Sechserpasch</translation>
    </message>
    <message>
        <source>An expression may have %1 characters at most.</source>
        <translation>Ein Ausdruck darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>This label is never closed.</source>
        <translation>Diese Beschriftung wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A name must follow the @, such as @str.</source>
        <translation>Auf das @ muss ein Name folgen, etwa @str.</translation>
    </message>
    <message>
        <source>This number is too large: the limit is %1.</source>
        <translation>Diese Zahl ist zu groß: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>The expression ends where it needs %1.</source>
        <translation>Der Ausdruck endet, wo %1 stehen müsste.</translation>
    </message>
    <message>
        <source>A saved tally must list pairs of a total and its count.</source>
        <translation>Eine gespeicherte Zählung muss Paare aus Summe und Anzahl auflisten.</translation>
    </message>
    <message>
        <source>The saved dice do not belong to %1.</source>
        <translation>Die gespeicherten Würfel gehören nicht zu %1.</translation>
    </message>
    <message>
        <source>A step of the saved dice has no roll.</source>
        <translation>Einem Schritt der gespeicherten Würfel fehlt der Wurf.</translation>
    </message>
    <message>
        <source>%1 is not a total and how often it came up.</source>
        <translation>%1 ist keine Summe mit ihrer Häufigkeit.</translation>
    </message>
    <message>
        <source>%1 cannot total %2.</source>
        <translation>%1 kann nicht %2 ergeben.</translation>
    </message>
    <message>
        <source>The total %1 is listed twice.</source>
        <translation>Die Summe %1 ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>A tally holds %1 different totals at most.</source>
        <translation>Eine Zählung fasst höchstens %1 verschiedene Summen.</translation>
    </message>
    <message>
        <source>These are not dice: there is no line such as &quot;Dice: 2d6&quot;.</source>
        <translation>Das sind keine Würfel: Es fehlt eine Zeile wie „Dice: 2d6“.</translation>
    </message>
    <message>
        <source>At most %1 expressions can be compared.</source>
        <translation>Es lassen sich höchstens %1 Ausdrücke vergleichen.</translation>
    </message>
    <message>
        <source>There are too many favourites: the limit is %1.</source>
        <translation>Zu viele Favoriten: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>roll %1 again and add that to the same die</source>
        <translation>würfle %1 noch einmal und addiere das zum selben Würfel</translation>
    </message>
    <message>
        <source>add a die once for each of %1</source>
        <translation>füge für %1 einmalig einen Würfel hinzu</translation>
    </message>
    <message>
        <source>add a die that counts one less for each of %1</source>
        <translation>füge für %1 einen Würfel mit −1 hinzu</translation>
    </message>
    <message>
        <source>add a die for each of %1</source>
        <translation>füge für %1 einen Würfel hinzu</translation>
    </message>
    <message>
        <source>add a die that is not rerolled for each of %1</source>
        <translation>füge für %1 einen Würfel ohne Neuwurf hinzu</translation>
    </message>
    <message>
        <source>reroll %1 once</source>
        <translation>würfle %1 einmal neu</translation>
    </message>
    <message>
        <source>reroll %1 until they are gone</source>
        <translation>würfle %1 immer wieder neu</translation>
    </message>
    <message>
        <source>raise any below %1 to that</source>
        <translation>hebe alle unter %1 auf diesen Wert</translation>
    </message>
    <message>
        <source>lower any above %1 to that</source>
        <translation>senke alle über %1 auf diesen Wert</translation>
    </message>
    <message>
        <source>count each of %1 as −1</source>
        <translation>zähle %1 als −1</translation>
    </message>
    <message>
        <source>mark %1 as critical</source>
        <translation>markiere %1 als kritisch</translation>
    </message>
    <message>
        <source>mark %1 as fumbles</source>
        <translation>markiere %1 als Patzer</translation>
    </message>
    <message>
        <source>multiply by %1</source>
        <translation>multipliziere mit %1</translation>
    </message>
    <message>
        <source>divide by %1</source>
        <translation>teile durch %1</translation>
    </message>
    <message>
        <source>take %1 if that is lower</source>
        <translation>nimm %1 (falls niedriger)</translation>
    </message>
    <message>
        <source>take %1 if that is higher</source>
        <translation>nimm %1 (falls höher)</translation>
    </message>
    <message>
        <source>give 1 if that is %1, else 0</source>
        <translation>nimm 1, wenn das gleich %1 ist, sonst 0</translation>
    </message>
    <message>
        <source>give 1 unless that is %1, else 0</source>
        <translation>nimm 1, wenn das ungleich %1 ist, sonst 0</translation>
    </message>
    <message>
        <source>give 1 if that is less than %1, else 0</source>
        <translation>nimm 1, wenn das kleiner als %1 ist, sonst 0</translation>
    </message>
    <message>
        <source>give 1 if that is at most %1, else 0</source>
        <translation>nimm 1, wenn das höchstens %1 ist, sonst 0</translation>
    </message>
    <message>
        <source>give 1 if that is more than %1, else 0</source>
        <translation>nimm 1, wenn das größer als %1 ist, sonst 0</translation>
    </message>
    <message>
        <source>give 1 if that is at least %1, else 0</source>
        <translation>nimm 1, wenn das mindestens %1 ist, sonst 0</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <comment>faces of a die</comment>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <comment>faces of a die</comment>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>faces of a die</comment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>ones</source>
        <comment>dice with this face</comment>
        <translation>Einsen</translation>
    </message>
    <message>
        <source>twos</source>
        <comment>dice with this face</comment>
        <translation>Zweien</translation>
    </message>
    <message>
        <source>threes</source>
        <comment>dice with this face</comment>
        <translation>Dreien</translation>
    </message>
    <message>
        <source>fours</source>
        <comment>dice with this face</comment>
        <translation>Vieren</translation>
    </message>
    <message>
        <source>fives</source>
        <comment>dice with this face</comment>
        <translation>Fünfen</translation>
    </message>
    <message>
        <source>sixes</source>
        <comment>dice with this face</comment>
        <translation>Sechsen</translation>
    </message>
    <message>
        <source>sevens</source>
        <comment>dice with this face</comment>
        <translation>Siebenen</translation>
    </message>
    <message>
        <source>eights</source>
        <comment>dice with this face</comment>
        <translation>Achten</translation>
    </message>
    <message>
        <source>nines</source>
        <comment>dice with this face</comment>
        <translation>Neunen</translation>
    </message>
    <message>
        <source>tens</source>
        <comment>dice with this face</comment>
        <translation>Zehnen</translation>
    </message>
    <message>
        <source>elevens</source>
        <comment>dice with this face</comment>
        <translation>Elfen</translation>
    </message>
    <message>
        <source>twelves</source>
        <comment>dice with this face</comment>
        <translation>Zwölfen</translation>
    </message>
    <message>
        <source>none of the dice</source>
        <comment>dice, as object</comment>
        <translation>keinen der Würfel</translation>
    </message>
    <message>
        <source>none of the dice</source>
        <comment>dice, after: each of</comment>
        <translation>keinen der Würfel</translation>
    </message>
    <message>
        <source>those that show %1</source>
        <comment>dice, as object</comment>
        <translation>die Würfel mit %1</translation>
    </message>
    <message>
        <source>those that show %1</source>
        <comment>dice, after: each of</comment>
        <translation>jeden Würfel mit %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>dice, as object</comment>
        <translation>die %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>dice, after: each of</comment>
        <translation>jede der %1</translation>
    </message>
    <message>
        <source>roll %1</source>
        <comment>dice: first instruction in brackets</comment>
        <translation>würfle %1</translation>
    </message>
    <message>
        <source>take %1</source>
        <comment>dice: first instruction in brackets</comment>
        <translation>nimm %1</translation>
    </message>
    <message>
        <source>(%1)</source>
        <comment>dice: instructions within another</comment>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <comment>dice: first instruction</comment>
        <translation>Würfle %1</translation>
    </message>
    <message>
        <source>Take %1</source>
        <comment>dice: first instruction</comment>
        <translation>Nimm %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>dice: instructions as a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>count %1</source>
        <comment>dice: count successes</comment>
        <translation>zähle %1</translation>
    </message>
    <message>
        <source>subtract %1</source>
        <comment>dice: what some dice show</comment>
        <translation>ziehe %1 ab</translation>
    </message>
    <message>
        <source>add %1</source>
        <comment>dice: arithmetic</comment>
        <translation>addiere %1</translation>
    </message>
    <message>
        <source>subtract %1</source>
        <comment>dice: arithmetic</comment>
        <translation>ziehe %1 ab</translation>
    </message>
    <message numerus="yes">
        <source>keep the highest %1</source>
        <extracomment>Singular: &quot;keep the highest&quot;</extracomment>
        <translation>
            <numerusform>behalte den höchsten</numerusform>
            <numerusform>behalte die höchsten %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>keep the lowest %1</source>
        <extracomment>Singular: &quot;keep the lowest&quot;</extracomment>
        <translation>
            <numerusform>behalte den niedrigsten</numerusform>
            <numerusform>behalte die niedrigsten %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>drop the highest %1</source>
        <extracomment>Singular: &quot;drop the highest&quot;</extracomment>
        <translation>
            <numerusform>streiche den höchsten</numerusform>
            <numerusform>streiche die höchsten %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>drop the lowest %1</source>
        <extracomment>Singular: &quot;drop the lowest&quot;</extracomment>
        <translation>
            <numerusform>streiche den niedrigsten</numerusform>
            <numerusform>streiche die niedrigsten %1</numerusform>
        </translation>
    </message>
    <message>
        <source>For k mod m a key is a plain whole number, such as 41, and not %1.</source>
        <translation>Bei k mod m ist ein Schlüssel eine einfache ganze Zahl wie 41, nicht %1.</translation>
    </message>
    <message>
        <source>There are too many keys: the limit is %1.</source>
        <translation>Zu viele Schlüssel: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>%1 mod %2 is %3, so it belongs in bucket %3.</source>
        <translation>%1 mod %2 ist %3, der Schlüssel gehört also in Bucket %3.</translation>
    </message>
    <message>
        <source>%1 hashes to %2. Modulo %3, that is bucket %4.</source>
        <translation>%1 hat den Hash %2. Modulo %3 ergibt das Bucket %4.</translation>
    </message>
    <message>
        <source>%1 Comparisons: %2. Rotations: %3. Recolourings: %4.</source>
        <translation>%1 Vergleiche: %2. Rotationen: %3. Umfärbungen: %4.</translation>
    </message>
    <message>
        <source>%1 Comparisons: %2.</source>
        <translation>%1 Vergleiche: %2.</translation>
    </message>
    <message>
        <source>%1 has a smaller hash than %2: go left.</source>
        <translation>%1 hat einen kleineren Hash als %2: nach links.</translation>
    </message>
    <message>
        <source>%1 has a larger hash than %2: go right.</source>
        <translation>%1 hat einen größeren Hash als %2: nach rechts.</translation>
    </message>
    <message>
        <source>The hashes are equal, and %1 sorts before %2: go left.</source>
        <translation>Die Hashes sind gleich, und %1 kommt vor %2: nach links.</translation>
    </message>
    <message>
        <source>The hashes are equal, and %1 sorts after %2: go right.</source>
        <translation>Die Hashes sind gleich, und %1 kommt nach %2: nach rechts.</translation>
    </message>
    <message>
        <source>The bucket is empty, so %1 becomes its root, and a root is black.</source>
        <translation>Der Bucket ist leer, also wird %1 seine Wurzel, und eine Wurzel ist schwarz.</translation>
    </message>
    <message>
        <source>%1 hangs under %2 as a red leaf. That puts red under red, which must be mended.</source>
        <translation>%1 hängt als rotes Blatt unter %2. Damit steht Rot unter Rot, und das muss behoben werden.</translation>
    </message>
    <message>
        <source>%1 hangs under %2 as a red leaf. Its parent is black, so no rule is broken.</source>
        <translation>%1 hängt als rotes Blatt unter %2. Der Elternknoten ist schwarz, also ist keine Regel verletzt.</translation>
    </message>
    <message>
        <source>The uncle is red too. Both children of %1 turn black and it turns red, which keeps the number of black nodes on every path.</source>
        <translation>Auch der Onkel ist rot. Beide Kinder von %1 werden schwarz, der Knoten selbst wird rot; so bleibt die Zahl der schwarzen Knoten auf jedem Pfad gleich.</translation>
    </message>
    <message>
        <source>Rotate left: %1 rises and %2 goes down. The order of the keys stays the same.</source>
        <translation>Linksrotation: %1 steigt auf, %2 steigt ab. Die Reihenfolge der Schlüssel bleibt gleich.</translation>
    </message>
    <message>
        <source>Rotate right: %1 rises and %2 goes down. The order of the keys stays the same.</source>
        <translation>Rechtsrotation: %1 steigt auf, %2 steigt ab. Die Reihenfolge der Schlüssel bleibt gleich.</translation>
    </message>
    <message>
        <source>%1 turns black and the node that went down turns red. No red is under red now.</source>
        <translation>%1 wird schwarz, der abgestiegene Knoten rot. Jetzt steht nirgends mehr Rot unter Rot.</translation>
    </message>
    <message>
        <source>%1 is the root, so it turns black. Every path gains one black node.</source>
        <translation>%1 ist die Wurzel und wird daher schwarz. Jeder Pfad gewinnt einen schwarzen Knoten.</translation>
    </message>
    <message>
        <source>%1 has at most one child, so it is simply unlinked.</source>
        <translation>%1 hat höchstens ein Kind und wird daher einfach ausgehängt.</translation>
    </message>
    <message>
        <source>%1 has two children, so the next key in order, %2, takes its place and colour.</source>
        <translation>%1 hat zwei Kinder, also übernimmt der nächste Schlüssel der Reihe, %2, Platz und Farbe.</translation>
    </message>
    <message>
        <source>One side of %1 is a black node short. %2, on the other side, is red: they swap colours, ready to rotate.</source>
        <translation>Auf einer Seite von %1 fehlt ein schwarzer Knoten. %2 auf der anderen Seite ist rot: Die beiden tauschen die Farben, bereit zur Rotation.</translation>
    </message>
    <message>
        <source>One side of %1 is a black node short, and %2 has no red child to lend. It turns red, so that both sides are equally short.</source>
        <translation>Auf einer Seite von %1 fehlt ein schwarzer Knoten, und %2 hat kein rotes Kind zu verleihen. Dieser Knoten wird rot, sodass auf beiden Seiten gleich viel fehlt.</translation>
    </message>
    <message>
        <source>The short side can borrow the red %1, but only from the outside. It swaps colours with %2, ready to rotate.</source>
        <translation>Die kurze Seite kann sich den roten Knoten %1 leihen, aber nur von außen. Er tauscht die Farbe mit %2, bereit zur Rotation.</translation>
    </message>
    <message>
        <source>One side of %1 is a black node short. %2 takes its colour; %1 and the outer red child turn black, ready to rotate to the short side.</source>
        <translation>Auf einer Seite von %1 fehlt ein schwarzer Knoten. %2 übernimmt die Farbe von %1; %1 und das äußere rote Kind werden schwarz, bereit zur Rotation zur kurzen Seite.</translation>
    </message>
    <message>
        <source>%1 turns from red to black, which makes up for the black node that its paths lost.</source>
        <translation>%1 wechselt von Rot zu Schwarz und ersetzt so den schwarzen Knoten, den seine Pfade verloren haben.</translation>
    </message>
    <message>
        <source>%1 is not in the map.</source>
        <translation>%1 ist nicht in der Tabelle.</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>%1 gefunden.</translation>
    </message>
    <message>
        <source>Found %1, whose value is %2.</source>
        <translation>%1 gefunden, mit dem Wert %2.</translation>
    </message>
    <message>
        <source>The map is full, so it grows to %1 buckets and every key is placed again.</source>
        <translation>Die Tabelle ist voll, also wächst sie auf %1 Buckets, und jeder Schlüssel wird neu einsortiert.</translation>
    </message>
    <message>
        <source>Inserted %1.</source>
        <translation>%1 eingefügt.</translation>
    </message>
    <message>
        <source>Here is %1.</source>
        <translation>Hier ist %1.</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 gelöscht.</translation>
    </message>
    <message>
        <source>%1 is not in the map, so there is nothing to delete.</source>
        <translation>%1 ist nicht in der Tabelle, also gibt es nichts zu löschen.</translation>
    </message>
    <message>
        <source>A key is one line of text, with no spaces around it.</source>
        <translation>Ein Schlüssel ist eine Zeile Text, ohne Leerzeichen davor und danach.</translation>
    </message>
    <message>
        <source>A value is one line of text, with no tabs and no spaces around it.</source>
        <translation>Ein Wert ist eine Zeile Text, ohne Tabulatoren und ohne Leerzeichen davor und danach.</translation>
    </message>
    <message>
        <source>%1 is in the map already.</source>
        <translation>%1 ist schon in der Tabelle.</translation>
    </message>
    <message>
        <source>This tab holds at most %1 keys.</source>
        <translation>Dieser Tab fasst höchstens %1 Schlüssel.</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %1 keys already.</source>
        <extracomment>Singular: &quot;There is room for %1 key already.&quot;</extracomment>
        <translation>
            <numerusform>Es ist schon Platz für %1 Schlüssel.</numerusform>
            <numerusform>Es ist schon Platz für %1 Schlüssel.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is one way into %1 and no way out, but a closed tour must leave every square.</source>
        <translation>Ein Weg führt auf %1, aber keiner wieder weg, und eine geschlossene Tour muss jedes Feld auch verlassen.</translation>
    </message>
    <message>
        <source>Both %1 and %2 have one way in and no way out, and only one square can be last.</source>
        <translation>Auf %1 und auf %2 führt je ein Weg, aber keiner wieder weg, und nur ein Feld kann das letzte sein.</translation>
    </message>
    <message>
        <source>There is no way out of %1, so it would have to be last. But colours alternate, and the last square has the other colour.</source>
        <translation>Von %1 führt kein Weg weg, dieses Feld müsste also das letzte sein. Aber die Farben wechseln sich ab, und das letzte Feld hat die andere Farbe.</translation>
    </message>
    <message>
        <source>On a board four squares wide, every outer square needs an inner one after it. Only the move from square %1 to square %2 may join two inner squares.</source>
        <translation>Auf einem vier Felder breiten Brett muss auf jedes äußere Feld ein inneres folgen. Nur der Zug vom %1. zum %2. Feld darf zwei innere Felder verbinden.</translation>
    </message>
    <message>
        <source>Start on %1. A corner has only two moves, so it is the easiest square to cut off later.</source>
        <translation>Beginne auf %1. Eine Ecke hat nur zwei Züge und wird deshalb später am leichtesten abgeschnitten.</translation>
    </message>
    <message>
        <source>Go to %1, the last square.</source>
        <translation>Zieh auf %1, das letzte Feld.</translation>
    </message>
    <message>
        <source>Go to %1. It is your only move, and the tour can still be finished.</source>
        <translation>Zieh auf %1. Das ist dein einziger Zug, und die Tour lässt sich noch vollenden.</translation>
    </message>
    <message>
        <source>Go to %1. No square within reach has fewer onward moves (%2), so it would be the hardest to visit later. The tour can be finished from there.</source>
        <translation>Zieh auf %1. Kein erreichbares Feld hat weniger Folgezüge (%2), später wäre es also am schwersten zu besuchen. Von dort lässt sich die Tour vollenden.</translation>
    </message>
    <message>
        <source>Go to %1. Another square has fewer onward moves, but a search of the moves ahead found a whole tour this way.</source>
        <translation>Zieh auf %1. Ein anderes Feld hat weniger Folgezüge, aber die Suche hat auf diesem Weg eine ganze Tour gefunden.</translation>
    </message>
    <message>
        <source>Every square that leads back to the start is used, so the tour cannot close.</source>
        <translation>Alle Felder, die zum Start zurückführen, sind verbraucht, die Tour kann sich also nicht schließen.</translation>
    </message>
    <message>
        <source>The knight has no move left.</source>
        <translation>Der Springer hat keinen Zug mehr.</translation>
    </message>
    <message>
        <source>The knight can no longer reach %1.</source>
        <translation>Der Springer kann %1 nicht mehr erreichen.</translation>
    </message>
    <message>
        <source>The tour is complete.</source>
        <translation>Die Tour ist vollständig.</translation>
    </message>
    <message>
        <source>A search of every route shows that the tour cannot be finished from here.</source>
        <translation>Eine Suche über alle Wege zeigt, dass sich die Tour von hier nicht vollenden lässt.</translation>
    </message>
    <message>
        <source>A long search found no way to finish from here, though there may be one.</source>
        <translation>Eine lange Suche hat von hier keinen Weg zum Ende gefunden, doch es kann einen geben.</translation>
    </message>
    <message>
        <source>Go back to square %1, and from there to %2.</source>
        <translation>Geh zurück zum %1. Feld und von dort auf %2.</translation>
    </message>
    <message>
        <source>A %1×%2 board has too many tours to count. The largest boards are 3×%3, 4×%4, 5×%5 and 6×%6.</source>
        <translation>Ein %1×%2-Brett hat zu viele Touren zum Zählen. Die größten Bretter sind 3×%3, 4×%4, 5×%5 und 6×%6.</translation>
    </message>
    <message>
        <source>The board is too narrow for a knight to move at all.</source>
        <translation>Das Brett ist so schmal, dass ein Springer gar nicht ziehen kann.</translation>
    </message>
    <message>
        <source>On a board two squares wide every move goes two squares along it, so the knight misses every second line.</source>
        <translation>Auf einem zwei Felder breiten Brett geht jeder Zug zwei Felder in Längsrichtung, der Springer lässt also jede zweite Reihe aus.</translation>
    </message>
    <message>
        <source>No knight&apos;s move reaches the centre of a 3×3 board.</source>
        <translation>Kein Springerzug erreicht die Mitte eines 3×3-Bretts.</translation>
    </message>
    <message>
        <source>A knight changes colour with every move, so a closed tour has as many light squares as dark ones. This board has an odd number of squares.</source>
        <translation>Ein Springer wechselt mit jedem Zug die Farbe, eine geschlossene Tour hat also gleich viele helle wie dunkle Felder. Dieses Brett hat eine ungerade Zahl von Feldern.</translation>
    </message>
    <message>
        <source>On a board four squares wide, the two outer lines lead only to the two inner ones. A closed tour would alternate between them as it does between colours, and so visit outer squares of one colour only.</source>
        <translation>Auf einem vier Felder breiten Brett führen die beiden äußeren Reihen nur auf die beiden inneren. Eine geschlossene Tour würde zwischen ihnen ebenso wechseln wie zwischen den Farben und daher nur äußere Felder einer Farbe besuchen.</translation>
    </message>
    <message>
        <source>A search of every route shows that a %1×%2 board has no closed tour.</source>
        <translation>Eine Suche über alle Wege zeigt, dass ein %1×%2-Brett keine geschlossene Tour hat.</translation>
    </message>
    <message>
        <source>Without its four central squares a 4×4 board falls into six parts that no move joins, and four squares can link only five.</source>
        <translation>Ohne seine vier Mittelfelder zerfällt ein 4×4-Brett in sechs Teile, die kein Zug verbindet, und vier Felder können nur fünf verknüpfen.</translation>
    </message>
    <message>
        <source>A search of every route shows that a %1×%2 board has no tour.</source>
        <translation>Eine Suche über alle Wege zeigt, dass ein %1×%2-Brett keine Tour hat.</translation>
    </message>
    <message>
        <source>A knight changes colour with every move, and this board has one more square of the corners&apos; colour than of the other. A tour must start on the corners&apos; colour.</source>
        <translation>Ein Springer wechselt mit jedem Zug die Farbe, und dieses Brett hat von der Farbe der Ecken ein Feld mehr als von der anderen. Eine Tour muss auf der Farbe der Ecken beginnen.</translation>
    </message>
    <message>
        <source>On a board four squares wide, a tour must start on one of the two outer lines. They lead only to the inner lines, so a tour from an inner square would alternate between them as it does between colours, and visit outer squares of one colour only.</source>
        <translation>Auf einem vier Felder breiten Brett muss eine Tour auf einer der beiden äußeren Reihen beginnen. Diese führen nur auf die inneren; eine Tour von einem inneren Feld aus würde also zwischen ihnen ebenso wechseln wie zwischen den Farben und nur äußere Felder einer Farbe besuchen.</translation>
    </message>
    <message>
        <source>A search of every route shows that no tour of a %1×%2 board starts on this square.</source>
        <translation>Eine Suche über alle Wege zeigt, dass keine Tour eines %1×%2-Bretts auf diesem Feld beginnt.</translation>
    </message>
    <message>
        <source>The sides of a board are from 1 to %1.</source>
        <translation>Die Seiten eines Bretts sind 1 bis %1 Felder lang.</translation>
    </message>
    <message>
        <source>Square %1 is off the board.</source>
        <translation>Das %1. Feld liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>Square %1 repeats square %2.</source>
        <translation>Das %1. Feld wiederholt das %2. Feld.</translation>
    </message>
    <message>
        <source>Square %1, on %2, is not a knight&apos;s move from square %3.</source>
        <translation>Das %1. Feld, auf %2, ist keinen Springerzug vom %3. Feld entfernt.</translation>
    </message>
    <message>
        <source>%1 is not a position such as 3,5.</source>
        <translation>%1 ist keine Position wie 3,5.</translation>
    </message>
    <message>
        <source>%1 in column %2 is neither a move number up to %3 nor a free square (.).</source>
        <translation>%1 in Spalte %2 ist weder eine Zugnummer bis %3 noch ein freies Feld (.).</translation>
    </message>
    <message>
        <source>The number %1 is also on %2.</source>
        <translation>Die Zahl %1 steht auch auf %2.</translation>
    </message>
    <message>
        <source>The number %1 is missing, but later ones are there.</source>
        <translation>Die Zahl %1 fehlt, aber spätere sind vorhanden.</translation>
    </message>
    <message>
        <source>No tour was found that goes on from this position.</source>
        <translation>Es wurde keine Tour gefunden, die aus dieser Stellung weiterführt.</translation>
    </message>
    <message>
        <source>The rule found a tour. Click a square to start it there.</source>
        <translation>Die Regel hat eine Tour gefunden. Klicke auf ein Feld, um sie dort zu starten.</translation>
    </message>
    <message>
        <source>The rule led into a dead end. Run it again, and ties will fall differently.</source>
        <translation>Die Regel hat in eine Sackgasse geführt. Starte sie noch einmal, dann fallen Gleichstände anders aus.</translation>
    </message>
    <message>
        <source>Go to the square with the fewest onward moves, and break ties at random.</source>
        <translation>Zieh auf das Feld mit den wenigsten Folgezügen; bei Gleichstand entscheidet der Zufall.</translation>
    </message>
    <message>
        <source>Go to the square with the fewest onward moves. In a tie, look one move further and count the onward moves there, and so on to the chosen depth.</source>
        <translation>Zieh auf das Feld mit den wenigsten Folgezügen. Schau bei Gleichstand einen Zug weiter und zähle dort die Folgezüge, und so fort bis zur gewählten Tiefe.</translation>
    </message>
    <message>
        <source>Go to the square with the fewest onward moves. In a tie, take the one farthest from the centre.</source>
        <translation>Zieh auf das Feld mit den wenigsten Folgezügen. Nimm bei Gleichstand das, das am weitesten von der Mitte entfernt ist.</translation>
    </message>
    <message>
        <source>Move at random, unless a square within reach has only one way out left.</source>
        <translation>Zieh zufällig, außer wenn ein erreichbares Feld nur noch einen Ausweg hat.</translation>
    </message>
    <message>
        <source>Only %1 fits all the feedback.</source>
        <translation>Nur %1 passt zu allen Antworten.</translation>
    </message>
    <message>
        <source>Try %1, which could be the code.</source>
        <translation>Versuch es mit %1, das könnte der Code sein.</translation>
    </message>
    <message>
        <source>Try %1. It cannot be the code, but it tells you the most.</source>
        <translation>Versuch es mit %1. Das kann nicht der Code sein, verrät dir aber am meisten.</translation>
    </message>
    <message>
        <source>Each of the %1 codes left answers it differently, so you will then know.</source>
        <translation>Jeder der %1 übrigen Codes antwortet darauf anders, danach weißt du es also.</translation>
    </message>
    <message>
        <source>Its feedback sorts the %1 codes left into %2 groups, of %3 at most.</source>
        <translation>Die Antwort teilt die %1 übrigen Codes in %2 Gruppen zu höchstens %3.</translation>
    </message>
    <message>
        <source>If the code were %1, guess %2 (%3) would earn %4, but it got %5.</source>
        <translation>Wäre der Code %1, ergäbe Versuch %2 (%3) „%4“, die Antwort war aber „%5“.</translation>
    </message>
    <message>
        <source>%1 cannot be: with the others in place, the last digit has nowhere else to go.</source>
        <translation>„%1“ ist unmöglich: Stehen die anderen richtig, bleibt der letzten Ziffer kein anderer Platz.</translation>
    </message>
    <message>
        <source>No code gives %1 to %2.</source>
        <translation>Kein Code ergibt „%1“ für %2.</translation>
    </message>
    <message>
        <source>No code gives %1 to %2 and also fits %3. One of these answers is wrong.</source>
        <translation>Kein Code ergibt „%1“ für %2 und passt zugleich zu %3. Eine dieser Antworten ist falsch.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the black and the white pegs of a feedback</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>guess %1 (%2)</source>
        <comment>listed after: and also fits</comment>
        <translation>Versuch %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 black</source>
        <extracomment>Singular: &quot;%1 black&quot;</extracomment>
        <translation>
            <numerusform>%1 schwarz</numerusform>
            <numerusform>%1 schwarz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 white</source>
        <extracomment>Singular: &quot;%1 white&quot;</extracomment>
        <translation>
            <numerusform>%1 weiß</numerusform>
            <numerusform>%1 weiß</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is more than the %2 pegs of a code.</source>
        <extracomment>Singular: &quot;%1 is more than the %2 peg of a code.&quot;</extracomment>
        <translation>
            <numerusform>„%1“ ist zu viel für einen Code mit %2 Stift.</numerusform>
            <numerusform>„%1“ ist zu viel für einen Code mit %2 Stiften.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a code: use digits only.</source>
        <translation>%1 ist kein Code: Verwende nur Ziffern.</translation>
    </message>
    <message>
        <source>%1 is too long: a code has at most %2 digits.</source>
        <translation>%1 ist zu lang: Ein Code hat höchstens %2 Ziffern.</translation>
    </message>
    <message>
        <source>The code is empty: it needs digits.</source>
        <translation>Der Code ist leer: Er braucht Ziffern.</translation>
    </message>
    <message>
        <source>%1 has a digit outside %2 to %3.</source>
        <translation>%1 enthält eine Ziffer außerhalb von %2 bis %3.</translation>
    </message>
    <message numerus="yes">
        <source>A code has %1 digits, but %2 has %3.</source>
        <extracomment>Singular: &quot;A code has %1 digit, but %2 has %3.&quot;</extracomment>
        <translation>
            <numerusform>Ein Code hat %1 Ziffer, aber %2 hat %3.</numerusform>
            <numerusform>Ein Code hat %1 Ziffern, aber %2 hat %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without repeats, %1 pegs need at least %1 colours.</source>
        <translation>Ohne Wiederholungen brauchen %1 Stifte mindestens %1 Farben.</translation>
    </message>
    <message>
        <source>The secret does not fit the pegs, colours and repeats of this game.</source>
        <translation>Der Geheimcode passt nicht zu den Stiften, Farben und Wiederholungen dieses Spiels.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>%1 earns %2, not %3.</source>
        <translation>%1 ergibt „%2“, nicht „%3“.</translation>
    </message>
    <message numerus="yes">
        <source>A guess is %1 digits from %2 to %3.</source>
        <extracomment>Singular: &quot;A guess is %1 digit from %2 to %3.&quot;</extracomment>
        <translation>
            <numerusform>Ein Versuch besteht aus %1 Ziffer von %2 bis %3.</numerusform>
            <numerusform>Ein Versuch besteht aus %1 Ziffern von %2 bis %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a number from %2 to %3.</source>
        <translation>%1 ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 is not a setting. They are Pegs, Colours, Repeats (yes or no), Tries and Secret.</source>
        <translation>%1 ist keine Einstellung. Es gibt Pegs, Colours, Repeats (yes oder no), Tries und Secret.</translation>
    </message>
    <message>
        <source>A guess is written as in &quot;1234  1 black, 2 white&quot;.</source>
        <translation>Ein Versuch wird so geschrieben: „1234  1 black, 2 white“.</translation>
    </message>
    <message>
        <source>This is not a Mastermind game: it has no line such as &quot;Pegs: 4&quot;.</source>
        <translation>Das ist kein Mastermind-Spiel: Es fehlt eine Zeile wie „Pegs: 4“.</translation>
    </message>
    <message>
        <source>Type the number of black pegs and then of white, each from 0 to %1.</source>
        <translation>Gib die Zahl der schwarzen und dann der weißen Stifte ein, jeweils von 0 bis %1.</translation>
    </message>
    <message>
        <source>This code uses the digits %1 to %2.</source>
        <translation>Dieser Code verwendet die Ziffern %1 bis %2.</translation>
    </message>
    <message>
        <source>The board has no &quot;Secret:&quot; line, so there is no code to break.</source>
        <translation>Das Brett hat keine Zeile „Secret:“, also gibt es keinen Code zu knacken.</translation>
    </message>
    <message>
        <source>Your %1 fits all the feedback.</source>
        <comment>%1 is the guess that was entered</comment>
        <translation>Dein Versuch %1 passt zu allen Antworten.</translation>
    </message>
    <message numerus="yes">
        <source>A guess needs all %1 digits. That cost you no try.</source>
        <extracomment>Singular: &quot;A guess needs %1 digit. That cost you no try.&quot;</extracomment>
        <translation>
            <numerusform>Ein Versuch braucht %1 Ziffer. Das hat dich keinen Versuch gekostet.</numerusform>
            <numerusform>Ein Versuch braucht alle %1 Ziffern. Das hat dich keinen Versuch gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>A score has three fields parted by &quot; - &quot;: the name, anything, and the tries or FAIL.</source>
        <translation>Ein Ergebnis hat drei durch „ - “ getrennte Felder: den Namen, etwas Beliebiges und die Versuche oder FAIL.</translation>
    </message>
    <message>
        <source>The name is missing.</source>
        <translation>Der Name fehlt.</translation>
    </message>
    <message>
        <source>%1 is neither FAIL nor a number of tries from 1 to %2.</source>
        <translation>%1 ist weder FAIL noch eine Zahl von Versuchen von 1 bis %2.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>This maze has no floor: every cell is a wall.</source>
        <translation>Dieses Labyrinth hat keinen Boden: Jede Zelle ist eine Wand.</translation>
    </message>
    <message>
        <source>The start, %1, is beyond the maze, which has %2 cells.</source>
        <translation>Der Start, %1, liegt außerhalb des Labyrinths, das %2 Zellen hat.</translation>
    </message>
    <message>
        <source>The goal, %1, is beyond the maze, which has %2 cells.</source>
        <translation>Das Ziel, %1, liegt außerhalb des Labyrinths, das %2 Zellen hat.</translation>
    </message>
    <message>
        <source>The start, %1, is on a wall.</source>
        <translation>Der Start, %1, liegt auf einer Wand.</translation>
    </message>
    <message>
        <source>The goal, %1, is on a wall.</source>
        <translation>Das Ziel, %1, liegt auf einer Wand.</translation>
    </message>
    <message>
        <source>No way leads from the start to the end.</source>
        <translation>Kein Weg führt vom Start zum Ende.</translation>
    </message>
    <message>
        <source>A query needs a bucket, a map, its width and height, two positions and a length.</source>
        <translation>Eine Anfrage braucht einen Bucket, eine Karte, deren Breite und Höhe, zwei Positionen und eine Länge.</translation>
    </message>
    <message>
        <source>This query is for a map of %1, not %2.</source>
        <translation>Diese Anfrage gilt für eine Karte der Größe %1, nicht %2.</translation>
    </message>
    <message>
        <source>The map has %1 rows, but its header states %2.</source>
        <translation>Die Karte hat %1 Zeilen, aber ihr Header nennt %2.</translation>
    </message>
    <message>
        <source>%1 is not a terrain of a Moving AI map.</source>
        <translation>%1 ist kein Gelände einer Moving-AI-Karte.</translation>
    </message>
    <message>
        <source>The scenario has no queries.</source>
        <translation>Das Szenario hat keine Anfragen.</translation>
    </message>
    <message>
        <source>Open the scenario&apos;s map first. %1</source>
        <translation>Öffne zuerst die Karte des Szenarios. %1</translation>
    </message>
    <message>
        <source>The map&apos;s %1 must be a whole number from 1 to the limit of %2.</source>
        <comment>%1 is the file&apos;s English keyword, width or height</comment>
        <translation>Die Angabe %1 der Karte muss eine ganze Zahl von 1 bis zur Grenze von %2 sein.</translation>
    </message>
    <message>
        <source>The map&apos;s header does not state its %1.</source>
        <comment>%1 is the file&apos;s English keyword, width or height</comment>
        <translation>Im Header der Karte fehlt die Angabe %1.</translation>
    </message>
    <message numerus="yes">
        <source>The map is cut off: it has %1 of its %2 rows.</source>
        <extracomment>Singular: &quot;The map is cut off: it has %1 of its %2 row.&quot;</extracomment>
        <translation>
            <numerusform>Die Karte ist abgeschnitten: Sie hat %1 von %2 Zeile.</numerusform>
            <numerusform>Die Karte ist abgeschnitten: Sie hat %1 von %2 Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 cells, but the header states %2.</source>
        <extracomment>Singular: &quot;This row has %1 cell, but the header states %2.&quot;</extracomment>
        <translation>
            <numerusform>Diese Zeile hat %1 Zelle, aber der Header nennt %2.</numerusform>
            <numerusform>Diese Zeile hat %1 Zellen, aber der Header nennt %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No floor was found.</source>
        <translation>Es wurde kein Boden gefunden.</translation>
    </message>
    <message>
        <source>No corridors of an even width were found.</source>
        <translation>Es wurden keine gleichmäßig breiten Gänge gefunden.</translation>
    </message>
    <message>
        <source>The floor falls into many separate pieces.</source>
        <translation>Der Boden zerfällt in viele getrennte Teile.</translation>
    </message>
    <message>
        <source>More than two places could be its ends.</source>
        <translation>Mehr als zwei Stellen kommen als Start und Ende infrage.</translation>
    </message>
    <message>
        <source>It has no outer wall, and nothing marks both of its ends.</source>
        <translation>Es hat keine Außenwand, und Start und Ende sind nicht beide markiert.</translation>
    </message>
    <message>
        <source>Its two ends could not both be found.</source>
        <translation>Start und Ende wurden nicht beide gefunden.</translation>
    </message>
    <message>
        <source>The cells of the saved maze are damaged.</source>
        <translation>Die Zellen des gespeicherten Labyrinths sind beschädigt.</translation>
    </message>
    <message>
        <source>An end of the saved maze is on a wall.</source>
        <translation>Start oder Ende des gespeicherten Labyrinths liegt auf einer Wand.</translation>
    </message>
    <message>
        <source>Cells explored</source>
        <translation>Erkundete Zellen</translation>
    </message>
    <message>
        <source>Only # and . may stand under %1.</source>
        <translation>Unter %1 dürfen nur # und . stehen.</translation>
    </message>
    <message>
        <source>This maze has no line that begins with %1.</source>
        <translation>Dieses Labyrinth hat keine Zeile, die mit %1 beginnt.</translation>
    </message>
    <message>
        <source>%1 needs the number of a room, from 0 to %2.</source>
        <translation>%1 braucht die Nummer eines Raums, von 0 bis %2.</translation>
    </message>
    <message>
        <source>The size of such a maze must be from 1x1 to the limit of %1.</source>
        <translation>Die Größe eines solchen Labyrinths muss zwischen 1x1 und der Grenze von %1 liegen.</translation>
    </message>
    <message>
        <source>The outline must be all in one piece.</source>
        <translation>Der Umriss muss aus einem Stück bestehen.</translation>
    </message>
    <message numerus="yes">
        <source>This maze needs %1 symbols under %2, and has %3.</source>
        <extracomment>Singular: &quot;This maze needs %1 symbol under %2, and has %3.&quot;</extracomment>
        <translation>
            <numerusform>Dieses Labyrinth braucht %1 Zeichen unter %2, hat aber %3.</numerusform>
            <numerusform>Dieses Labyrinth braucht %1 Zeichen unter %2, hat aber %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no shape to be seen: the picture is all of one colour.</source>
        <translation>Es ist keine Form zu erkennen: Das Bild ist einfarbig.</translation>
    </message>
    <message>
        <source>The shape is too thin for a maze of this size. Make the maze larger.</source>
        <translation>Die Form ist zu schmal für ein Labyrinth dieser Größe. Mach das Labyrinth größer.</translation>
    </message>
    <message>
        <source>A batch may have %1 cells in all. Make fewer or smaller mazes.</source>
        <translation>Eine Serie darf insgesamt %1 Zellen haben. Erzeuge weniger oder kleinere Labyrinthe.</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Labyrinth %1</translation>
    </message>
    <message>
        <source>Maze %1: %2</source>
        <translation>Labyrinth %1: %2</translation>
    </message>
    <message>
        <source>The maze that is kept in this file is damaged.</source>
        <translation>Das in dieser Datei gespeicherte Labyrinth ist beschädigt.</translation>
    </message>
    <message>
        <source>Answers</source>
        <comment>heads a worksheet&apos;s solved mazes</comment>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>The maze is too wide: this row has %1 cells, and the limit is %2.</source>
        <translation>Das Labyrinth ist zu breit: Diese Zeile hat %1 Zellen, und die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>This is not a maze: it has no rows of # for wall and . for floor.</source>
        <translation>Das ist kein Labyrinth: Es hat keine Zeilen mit # für Wand und . für Boden.</translation>
    </message>
    <message>
        <source>There is a second start here; the first is at %1.</source>
        <translation>Hier ist ein zweiter Start; der erste liegt bei %1.</translation>
    </message>
    <message>
        <source>There is a second goal here; the first is at %1.</source>
        <translation>Hier ist ein zweites Ziel; das erste liegt bei %1.</translation>
    </message>
    <message>
        <source>The maze is too large: %1×%2 cells, and the limit is %3×%3.</source>
        <translation>Das Labyrinth ist zu groß: %1×%2 Zellen, und die Grenze liegt bei %3×%3.</translation>
    </message>
    <message>
        <source>%1 is not a wall (#), floor (.), start (S) or end (E).</source>
        <translation>%1 ist weder Wand (#) noch Boden (.), Start (S) oder Ende (E).</translation>
    </message>
    <message>
        <source>This is a scenario: a list of queries, which needs its .map file first.</source>
        <translation>Das ist ein Szenario: eine Liste von Anfragen, die zuerst ihre .map-Datei braucht.</translation>
    </message>
    <message numerus="yes">
        <source>This row is cut off: it has %1 cells, and the longest has %2.</source>
        <extracomment>Singular: &quot;This row is cut off: it has %1 cell, and the longest has %2.&quot;</extracomment>
        <translation>
            <numerusform>Diese Zeile ist abgeschnitten: Sie hat %1 Zelle, die längste hat %2.</numerusform>
            <numerusform>Diese Zeile ist abgeschnitten: Sie hat %1 Zellen, die längste hat %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No route leads from here to the end: walls close it off.</source>
        <translation>Von hier führt kein Weg zum Ende: Wände versperren ihn.</translation>
    </message>
    <message>
        <source>Going %1 leads only to dead ends.</source>
        <translation>Der Weg %1 führt nur in Sackgassen.</translation>
    </message>
    <message>
        <source>up</source>
        <comment>which way to go</comment>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>down</source>
        <comment>which way to go</comment>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>left</source>
        <comment>which way to go</comment>
        <translation>nach links</translation>
    </message>
    <message>
        <source>right</source>
        <comment>which way to go</comment>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>up and left</source>
        <comment>which way to go</comment>
        <translation>nach links oben</translation>
    </message>
    <message>
        <source>up and right</source>
        <comment>which way to go</comment>
        <translation>nach rechts oben</translation>
    </message>
    <message>
        <source>down and left</source>
        <comment>which way to go</comment>
        <translation>nach links unten</translation>
    </message>
    <message>
        <source>down and right</source>
        <comment>which way to go</comment>
        <translation>nach rechts unten</translation>
    </message>
    <message>
        <source>Going %1 takes %2.</source>
        <comment>%1 is a way to go; %2 is a number of moves</comment>
        <translation>Der Weg %1 hat die Länge %2.</translation>
    </message>
    <message numerus="yes">
        <source>Go %1: that way the end is %2 moves off.</source>
        <extracomment>Singular: &quot;Go %1: that way the end is %2 move off.&quot;</extracomment>
        <translation>
            <numerusform>Geh %1: Dort entlang ist das Ende %2 Zug entfernt.</numerusform>
            <numerusform>Geh %1: Dort entlang ist das Ende %2 Züge entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no cell of a Minesweeper board. Use . for covered, * for a mine and 0 to 8.</source>
        <translation>%1 ist kein Feld eines Minesweeper-Bretts. Verwende . für verdeckt, * für eine Mine und 0 bis 8.</translation>
    </message>
    <message>
        <source>The total of mines is needed. Put a line such as &quot;20 mines&quot; above the rows.</source>
        <translation>Die Gesamtzahl der Minen fehlt. Setze eine Zeile wie „20 mines“ über das Brett.</translation>
    </message>
    <message>
        <source>This board does not show where its mines are.</source>
        <translation>Dieses Brett zeigt nicht, wo seine Minen liegen.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 touches only %2 covered cells.</source>
        <extracomment>Singular: &quot;This %1 touches only %2 covered cell.&quot;</extracomment>
        <translation>
            <numerusform>Diese %1 berührt nur %2 verdecktes Feld.</numerusform>
            <numerusform>Diese %1 berührt nur %2 verdeckte Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The title says %1 mines, but the rows hold %2.</source>
        <extracomment>Singular: &quot;The title says %1 mine, but the rows hold %2.&quot;</extracomment>
        <translation>
            <numerusform>Der Titel nennt %1 Mine, aber die Zeilen enthalten %2.</numerusform>
            <numerusform>Der Titel nennt %1 Minen, aber die Zeilen enthalten %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 touches %2 mines.</source>
        <extracomment>Singular: &quot;This %1 touches %2 mine.&quot;</extracomment>
        <translation>
            <numerusform>Diese %1 berührt %2 Mine.</numerusform>
            <numerusform>Diese %1 berührt %2 Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first click.</source>
        <translation>Der erste Klick.</translation>
    </message>
    <message>
        <source>Proved safe.</source>
        <translation>Nachweislich sicher.</translation>
    </message>
    <message>
        <source>A forced guess, with a risk of %1.</source>
        <translation>Notgedrungen geraten, mit einem Risiko von %1.</translation>
    </message>
    <message>
        <source>A needless guess, with a risk of %1.</source>
        <translation>Unnötig geraten, mit einem Risiko von %1.</translation>
    </message>
    <message>
        <source>The numbers proved a mine there.</source>
        <translation>Die Zahlen bewiesen dort eine Mine.</translation>
    </message>
    <message>
        <source>A flag on a proved mine.</source>
        <translation>Eine Fahne auf einer bewiesenen Mine.</translation>
    </message>
    <message>
        <source>A flag that the numbers did not prove.</source>
        <translation>Eine Fahne, die sich nicht aus den Zahlen ergab.</translation>
    </message>
    <message>
        <source>A flag on a cell that was proved safe.</source>
        <translation>Eine Fahne auf einem nachweislich sicheren Feld.</translation>
    </message>
    <message>
        <source>A mark changed.</source>
        <translation>Eine Markierung wurde geändert.</translation>
    </message>
    <message>
        <source>This click changed nothing.</source>
        <translation>Dieser Klick hat nichts geändert.</translation>
    </message>
    <message>
        <source>The position is too tangled to judge.</source>
        <translation>Die Stellung ist zu verwickelt für ein Urteil.</translation>
    </message>
    <message>
        <source>It hit a mine.</source>
        <translation>Der Klick traf eine Mine.</translation>
    </message>
    <message>
        <source>The ticked cell, at %1, was safe.</source>
        <translation>Das Feld mit dem Haken, in %1, war sicher.</translation>
    </message>
    <message>
        <source>The pattern to see: %1.</source>
        <translation>Das entscheidende Muster: %1.</translation>
    </message>
    <message numerus="yes">
        <source>A chord on the ringed number, at %1, would have saved %2 clicks.</source>
        <extracomment>Singular: &quot;A chord on the ringed number, at %1, would have saved a click.&quot;</extracomment>
        <translation>
            <numerusform>Ein Chord auf der eingekreisten Zahl in %1 hätte einen Klick gespart.</numerusform>
            <numerusform>Ein Chord auf der eingekreisten Zahl in %1 hätte %2 Klicks gespart.</numerusform>
        </translation>
    </message>
    <message>
        <source>No board of %1 with that many mines was found at that difficulty. Choose another, or change the mines.</source>
        <translation>Es wurde kein %1-Brett mit so vielen Minen in dieser Schwierigkeit gefunden. Wähle eine andere oder ändere die Zahl der Minen.</translation>
    </message>
    <message numerus="yes">
        <source>No board of %1 with %2 mines was found that yields to logic from that cell. Use fewer mines, or allow guessing.</source>
        <extracomment>Singular: &quot;No board of %1 with %2 mine was found that yields to logic from that cell. Use fewer &quot; &quot;mines, or allow guessing.&quot;</extracomment>
        <translation>
            <numerusform>Es wurde kein %1-Brett mit %2 Mine gefunden, das sich von diesem Feld aus logisch lösen lässt. Nimm weniger Minen oder erlaube Raten.</numerusform>
            <numerusform>Es wurde kein %1-Brett mit %2 Minen gefunden, das sich von diesem Feld aus logisch lösen lässt. Nimm weniger Minen oder erlaube Raten.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the marked start of this board.</source>
        <translation>Es ist der markierte Start dieses Bretts.</translation>
    </message>
    <message>
        <source>The cell at %1 is safe.</source>
        <translation>Das Feld in %1 ist sicher.</translation>
    </message>
    <message>
        <source>The cell at %1 is a mine.</source>
        <translation>Das Feld in %1 ist eine Mine.</translation>
    </message>
    <message>
        <source>The flag at %1 is wrong.</source>
        <translation>Die Fahne in %1 ist falsch.</translation>
    </message>
    <message>
        <source>The %1 already touches all its mines.</source>
        <translation>Die %1 berührt schon alle ihre Minen.</translation>
    </message>
    <message>
        <source>The %1 has only just enough covered cells.</source>
        <translation>Die %1 hat gerade genug verdeckte Felder.</translation>
    </message>
    <message>
        <source>To get its mines, the %1 must put %2 in cells that it shares with the %3, which then has all of its own.</source>
        <translation>Die %1 muss %2 ihrer Minen in Feldern haben, die sie sich mit der %3 teilt, und diese hat damit schon alle.</translation>
    </message>
    <message>
        <source>The %1 allows only %2 in the cells that it shares with the %3, which so needs all of its other cells.</source>
        <translation>Die %1 lässt an Minen nur %2 in den Feldern zu, die sie sich mit der %3 teilt; diese braucht daher alle ihre übrigen Felder.</translation>
    </message>
    <message>
        <source>Without one there, the ringed numbers cannot all be met.</source>
        <translation>Ohne Mine dort lassen sich die eingekreisten Zahlen nicht alle erfüllen.</translation>
    </message>
    <message>
        <source>With a mine there, the ringed numbers cannot all be met.</source>
        <translation>Mit einer Mine dort lassen sich die eingekreisten Zahlen nicht alle erfüllen.</translation>
    </message>
    <message>
        <source>Count the mines: otherwise the ringed numbers cannot be met with %1 in all.</source>
        <translation>Zähle die Minen: Sonst lassen sich die eingekreisten Zahlen mit insgesamt %1 nicht erfüllen.</translation>
    </message>
    <message>
        <source>It gives the best chance of surviving both this move and the next.</source>
        <translation>Das bietet die beste Chance, diesen und den nächsten Zug zu überleben.</translation>
    </message>
    <message>
        <source>No number will ever settle it, so it is best taken now.</source>
        <translation>Keine Zahl wird das je klären, also wagst du es am besten gleich.</translation>
    </message>
    <message>
        <source>A search of every line of play finds none better.</source>
        <translation>Eine Suche über alle Fortsetzungen findet nichts Besseres.</translation>
    </message>
    <message>
        <source>No cell can be proved safe. The best guess is %1, with a risk of %2.</source>
        <translation>Kein Feld ist nachweislich sicher. Am besten rätst du %1, mit einem Risiko von %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a Minesweeper number and its place; the sentence gives its article</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>The first click is safe anywhere, and this cell is a good place for it.</source>
        <translation>Der erste Klick ist überall sicher, und dieses Feld eignet sich gut dafür.</translation>
    </message>
    <message>
        <source>The field cannot be cleared without a guess. Mark a safe first cell with S, or open some.</source>
        <translation>Das Brett lässt sich nicht ohne Raten räumen. Markiere ein sicheres erstes Feld mit S oder decke einige auf.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The MBF file is cut off within its four-byte header.</source>
        <translation>Die MBF-Datei bricht schon in ihrem vier Bytes langen Header ab.</translation>
    </message>
    <message>
        <source>Mine %1 lies at %2, outside the board of %3.</source>
        <translation>Mine %1 liegt in %2, außerhalb des %3-Bretts.</translation>
    </message>
    <message>
        <source>Mine %1 lies at %2, where there is one already.</source>
        <translation>Mine %1 liegt in %2, wo schon eine liegt.</translation>
    </message>
    <message numerus="yes">
        <source>This is neither text nor MBF: its header gives %1 mines on a board of %2.</source>
        <extracomment>Singular: &quot;This is neither text nor MBF: its header gives %1 mine on a board of %2.&quot;</extracomment>
        <translation>
            <numerusform>Das ist weder Text noch MBF: Der Header nennt %1 Mine auf einem %2-Brett.</numerusform>
            <numerusform>Das ist weder Text noch MBF: Der Header nennt %1 Minen auf einem %2-Brett.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The MBF file is cut off: it promises %1 mines, but lists %2.</source>
        <extracomment>Singular: &quot;The MBF file is cut off: it promises %1 mine, but lists %2.&quot;</extracomment>
        <translation>
            <numerusform>Die MBF-Datei ist abgeschnitten: Sie kündigt %1 Mine an, listet aber %2 auf.</numerusform>
            <numerusform>Die MBF-Datei ist abgeschnitten: Sie kündigt %1 Minen an, listet aber %2 auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is no MBF file: with %1 mines it would have %2 bytes, not %3.</source>
        <extracomment>Singular: &quot;This is no MBF file: with %1 mine it would have %2 bytes, not %3.&quot;</extracomment>
        <translation>
            <numerusform>Das ist keine MBF-Datei: Mit %1 Mine hätte sie %2 Bytes, nicht %3.</numerusform>
            <numerusform>Das ist keine MBF-Datei: Mit %1 Minen hätte sie %2 Bytes, nicht %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The AVF file names no level at byte 5.</source>
        <translation>Die AVF-Datei nennt bei Byte 5 keine Stufe.</translation>
    </message>
    <message>
        <source>The AVF file has no summary after its mines, at byte %1.</source>
        <translation>Der AVF-Datei fehlt nach den Minen, bei Byte %1, die Zusammenfassung.</translation>
    </message>
    <message>
        <source>The replay has an event of the unknown kind %1 at byte %2.</source>
        <translation>Das Replay hat bei Byte %2 ein Ereignis der unbekannten Art %1.</translation>
    </message>
    <message>
        <source>This EVF file is of version 0.%1. Parlor reads those up to 0.%2.</source>
        <translation>Diese EVF-Datei hat die Version 0.%1. Parlor liest Versionen bis 0.%2.</translation>
    </message>
    <message>
        <source>The EVF file&apos;s header does not fit its board.</source>
        <translation>Der Header der EVF-Datei passt nicht zu ihrem Brett.</translation>
    </message>
    <message>
        <source>A replay may have at most %1 clicks.</source>
        <translation>Ein Replay darf höchstens %1 Klicks haben.</translation>
    </message>
    <message>
        <source>No cell is opened in this replay.</source>
        <translation>In diesem Replay wird kein Feld aufgedeckt.</translation>
    </message>
    <message>
        <source>The replay gives its cells no size.</source>
        <translation>Das Replay nennt keine Größe für seine Felder.</translation>
    </message>
    <message>
        <source>This RMV file is of version %1. Parlor reads versions 1 and 2.</source>
        <translation>Diese RMV-Datei hat die Version %1. Parlor liest die Versionen 1 und 2.</translation>
    </message>
    <message>
        <source>The replay has too large a number at byte %1.</source>
        <translation>Das Replay hat bei Byte %1 eine zu große Zahl.</translation>
    </message>
    <message>
        <source>This game was played in mode %1, whose rules Parlor does not have.</source>
        <translation>Dieses Spiel wurde im Modus %1 gespielt, dessen Regeln Parlor nicht kennt.</translation>
    </message>
    <message numerus="yes">
        <source>The replay is cut off after %1 bytes.</source>
        <extracomment>Singular: &quot;The replay is cut off after %1 byte.&quot;</extracomment>
        <translation>
            <numerusform>Das Replay bricht nach %1 Byte ab.</numerusform>
            <numerusform>Das Replay bricht nach %1 Bytes ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>A mistake: the numbers proved that cell a mine.</source>
        <translation>Ein Fehler: Die Zahlen bewiesen, dass dort eine Mine liegt.</translation>
    </message>
    <message>
        <source>A mistake: that cell had a risk of %1, and there was no need to guess.</source>
        <translation>Ein Fehler: Dieses Feld hatte ein Risiko von %1, und Raten war nicht nötig.</translation>
    </message>
    <message>
        <source>A forced guess: no cell was certainly safe. Yours had a risk of %1.</source>
        <translation>Notgedrungen geraten: Kein Feld war ganz sicher. Deines hatte ein Risiko von %1.</translation>
    </message>
    <message>
        <source>The %1 ticked cells were safe.</source>
        <translation>Die %1 Felder mit Haken waren sicher.</translation>
    </message>
    <message>
        <source>The best guess was %1, at %2.</source>
        <comment>%1 is a cell&apos;s place, %2 its risk</comment>
        <translation>Die beste Wahl war %1, mit %2.</translation>
    </message>
    <message>
        <source>A board&apos;s sides run from 1 to %1, so it cannot be %2.</source>
        <translation>Die Seiten eines Bretts sind 1 bis %1 Felder lang, %2 geht also nicht.</translation>
    </message>
    <message numerus="yes">
        <source>A board of %1 holds at most %2 mines, not %3.</source>
        <extracomment>Singular: &quot;A board of %1 holds at most %2 mine, not %3.&quot;</extracomment>
        <translation>
            <numerusform>Ein %1-Brett fasst höchstens %2 Mine, nicht %3.</numerusform>
            <numerusform>Ein %1-Brett fasst höchstens %2 Minen, nicht %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers are too tangled to count every layout of mines.</source>
        <translation>Die Zahlen sind zu verwickelt, um alle Verteilungen der Minen zu zählen.</translation>
    </message>
    <message>
        <source>The numbers contradict one another: no layout of mines meets them all.</source>
        <translation>Die Zahlen widersprechen einander: Keine Verteilung der Minen erfüllt sie alle.</translation>
    </message>
    <message>
        <source>The numbers need more mines than the total given.</source>
        <translation>Die Zahlen brauchen mehr Minen als insgesamt angegeben.</translation>
    </message>
    <message>
        <source>The numbers cannot be met with the total of mines given.</source>
        <translation>Die Zahlen lassen sich mit der angegebenen Gesamtzahl an Minen nicht erfüllen.</translation>
    </message>
    <message>
        <source>The saved way of the pointer is damaged at its point %1.</source>
        <translation>Der gespeicherte Weg des Mauszeigers ist an Punkt %1 beschädigt.</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <translation>Minen zählen</translation>
    </message>
    <message>
        <source>If one 1 touches all the covered cells of another, they share their mine, and its other cells are safe.</source>
        <translation>Berührt eine 1 alle verdeckten Felder einer anderen, teilen sich beide ihre Mine, und ihre übrigen Felder sind sicher.</translation>
    </message>
    <message>
        <source>A 2 can share only one mine with a 1. If it has just one cell of its own, that is a mine, and the 1&apos;s own cells are safe.</source>
        <translation>Eine 2 kann sich mit einer 1 nur eine Mine teilen. Hat sie nur ein eigenes Feld, ist das eine Mine, und die eigenen Felder der 1 sind sicher.</translation>
    </message>
    <message>
        <source>Along a wall, 1-2-1 has its mines in front of the 1s. The other cells that it touches are safe.</source>
        <translation>An einer Wand hat 1-2-1 die Minen vor den Einsen. Die übrigen angrenzenden Felder sind sicher.</translation>
    </message>
    <message>
        <source>Along a wall, 1-2-2-1 has its mines in front of the 2s. The other cells that it touches are safe.</source>
        <translation>An einer Wand hat 1-2-2-1 die Minen vor den Zweien. Die übrigen angrenzenden Felder sind sicher.</translation>
    </message>
    <message>
        <source>Take each number&apos;s known mines off it, and read what is left as a pattern: a 3 with two flags is a 1.</source>
        <translation>Zieh von jeder Zahl ihre bekannten Minen ab und lies den Rest als Muster: Eine 3 mit zwei Fahnen ist eine 1.</translation>
    </message>
    <message>
        <source>Take the smaller number from the larger. If the larger has just that many cells of its own, they are mines, and the smaller&apos;s own cells are safe.</source>
        <translation>Zieh die kleinere Zahl von der größeren ab. Hat die größere genau so viele eigene Felder, sind das Minen, und die eigenen Felder der kleineren sind sicher.</translation>
    </message>
    <message>
        <source>Suppose that a cell is a mine, and follow it from number to number. If one cannot be met, the cell is safe.</source>
        <translation>Nimm an, ein Feld sei eine Mine, und verfolge das von Zahl zu Zahl. Lässt sich eine nicht erfüllen, ist das Feld sicher.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the fewest and the most that the numbers can take.</source>
        <translation>Vergleiche die übrigen Minen damit, wie viele die Zahlen mindestens und höchstens aufnehmen können.</translation>
    </message>
    <message>
        <source>Reduction</source>
        <comment>a Minesweeper pattern</comment>
        <translation>Reduktion</translation>
    </message>
    <message>
        <source>Larger pairs</source>
        <comment>a Minesweeper pattern</comment>
        <translation>Größere Paare</translation>
    </message>
    <message>
        <source>Chains</source>
        <comment>a Minesweeper pattern</comment>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>%1 should be %2 hexadecimal digits.</source>
        <translation>%1 sollte aus %2 Hexadezimalziffern bestehen.</translation>
    </message>
    <message>
        <source>This is not a drawing: it has no line &quot;%1&quot;.</source>
        <translation>Das ist keine Zeichnung: Es fehlt die Zeile „%1“.</translation>
    </message>
    <message>
        <source>The palette has more than %1 colours.</source>
        <translation>Die Palette hat mehr als %1 Farben.</translation>
    </message>
    <message>
        <source>The drawing is cut off: it has %1 of its %2 rows.</source>
        <translation>Die Zeichnung ist abgeschnitten: Sie hat %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>The drawing has more than %1 rows.</source>
        <translation>Die Zeichnung hat mehr als %1 Zeilen.</translation>
    </message>
    <message>
        <source>The picture was shrunk from %1 to %2.</source>
        <translation>Das Bild wurde von %1 auf %2 verkleinert.</translation>
    </message>
    <message>
        <source>Its %1 colours became the nearest of the VGA palette.</source>
        <translation>Seine %1 Farben wurden durch die ähnlichsten der VGA-Palette ersetzt.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 pixels, not %2.</source>
        <extracomment>Singular: &quot;This row has %1 pixel, not %2.&quot;</extracomment>
        <translation>
            <numerusform>Diese Zeile hat %1 Pixel statt %2.</numerusform>
            <numerusform>Diese Zeile hat %1 Pixel statt %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game called %1. The games are %2.</source>
        <translation>Es gibt kein Spiel namens %1. Die Spiele sind %2.</translation>
    </message>
    <message>
        <source>The times of the saved game&apos;s moves are damaged.</source>
        <translation>Die Zugzeiten des Spielstands sind beschädigt.</translation>
    </message>
    <message>
        <source>Step %1 of the saved game breaks the rules.</source>
        <translation>Schritt %1 des Spielstands verstößt gegen die Regeln.</translation>
    </message>
    <message>
        <source>Step %1 of the saved game is not a list of moves.</source>
        <translation>Schritt %1 des Spielstands ist keine Liste von Zügen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>This is a saved game of another tab.</source>
        <translation>Das ist ein Spielstand eines anderen Tabs.</translation>
    </message>
    <message>
        <source>This game was saved by a newer Parlor.</source>
        <translation>Dieses Spiel wurde von einem neueren Parlor gespeichert.</translation>
    </message>
    <message>
        <source>Squares tried</source>
        <translation>Geprüfte Felder</translation>
    </message>
    <message>
        <source>Queens lifted</source>
        <translation>Entfernte Damen</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Each column takes a queen on its first safe square. Where there is none, the last queen is lifted and moves on.</source>
        <translation>Jede Spalte bekommt eine Dame auf ihr erstes sicheres Feld. Gibt es keines, wird die letzte Dame aufgehoben und rückt weiter.</translation>
    </message>
    <message>
        <source>The queen in column %1 attacks %2.</source>
        <translation>Die Dame in Spalte %1 bedroht %2.</translation>
    </message>
    <message>
        <source>Nothing attacks %1, so a queen goes there.</source>
        <translation>Nichts bedroht %1, also kommt dort eine Dame hin.</translation>
    </message>
    <message>
        <source>Every column has its queen: this is solution %1.</source>
        <translation>Jede Spalte hat ihre Dame: Das ist Lösung %1.</translation>
    </message>
    <message>
        <source>Nothing is left to try on her right, so the queen in column %1 is lifted.</source>
        <translation>Rechts von ihr ist alles probiert, also wird die Dame in Spalte %1 entfernt.</translation>
    </message>
    <message>
        <source>The search is over. Solutions found: %1.</source>
        <translation>Die Suche ist beendet. Gefundene Lösungen: %1.</translation>
    </message>
    <message>
        <source>A board of queens is square, but this one has %1 and %2.</source>
        <translation>Ein Damenbrett ist quadratisch, dieses hat aber %1 und %2.</translation>
    </message>
    <message>
        <source>%1 in column %2 is neither a queen (Q) nor an empty square (.).</source>
        <translation>%1 in Spalte %2 ist weder eine Dame (Q) noch ein leeres Feld (.).</translation>
    </message>
    <message numerus="yes">
        <source>There is no row %1 on a board of %2 columns.</source>
        <extracomment>Singular: &quot;There is no row %1 on a board of %2 column.&quot;</extracomment>
        <translation>
            <numerusform>Auf einem Brett mit %2 Spalte gibt es keine Zeile %1.</numerusform>
            <numerusform>Auf einem Brett mit %2 Spalten gibt es keine Zeile %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 columns</source>
        <extracomment>Singular: &quot;%1 column&quot;</extracomment>
        <translation>
            <numerusform>%1 Spalte</numerusform>
            <numerusform>%1 Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rows</source>
        <extracomment>Singular: &quot;%1 row&quot;</extracomment>
        <translation>
            <numerusform>%1 Zeile</numerusform>
            <numerusform>%1 Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A board of %1 rows takes no more than %1 queens.</source>
        <extracomment>Singular: &quot;A board of %1 row takes no more than %1 queen.&quot;</extracomment>
        <translation>
            <numerusform>Ein Brett mit %1 Zeile fasst höchstens %1 Dame.</numerusform>
            <numerusform>Ein Brett mit %1 Zeilen fasst höchstens %1 Damen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The queens on %1 and %2 share a column. Lift one of them.</source>
        <translation>Die Damen auf %1 und %2 stehen in derselben Spalte. Entferne eine davon.</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 share a row. Lift one of them.</source>
        <translation>Die Damen auf %1 und %2 stehen in derselben Zeile. Entferne eine davon.</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 share a diagonal. Lift one of them.</source>
        <translation>Die Damen auf %1 und %2 stehen auf derselben Diagonale. Entferne eine davon.</translation>
    </message>
    <message>
        <source>The only safe square in %1 is %2.</source>
        <translation>Das einzige sichere Feld in %1 ist %2.</translation>
    </message>
    <message>
        <source>No line has fewer safe squares than %1, with %2, so settle it first: a queen on %3 leaves room for all the rest.</source>
        <translation>Keine Linie hat weniger sichere Felder als %1 (dort sind es %2), also kläre sie zuerst: Eine Dame auf %3 lässt Platz für alle übrigen.</translation>
    </message>
    <message>
        <source>This can still be completed.</source>
        <translation>Das lässt sich noch vollenden.</translation>
    </message>
    <message>
        <source>Lift the queen on %1, and the others can stay.</source>
        <translation>Entferne die Dame auf %1, dann können die anderen bleiben.</translation>
    </message>
    <message>
        <source>Lifting one queen is not enough: take back your last %1, from the one on %2.</source>
        <translation>Eine Dame zu entfernen, reicht nicht: Nimm deine letzten %1 zurück, zuerst die auf %2.</translation>
    </message>
    <message>
        <source>Every queen is placed, and none attacks another.</source>
        <translation>Alle Damen stehen, und keine bedroht eine andere.</translation>
    </message>
    <message>
        <source>This cannot be completed: every square of %1 is attacked.</source>
        <translation>Das lässt sich nicht vollenden: Jedes Feld in %1 ist bedroht.</translation>
    </message>
    <message>
        <source>This cannot be completed: whichever safe square of %1 takes its queen, some other line runs out of squares.</source>
        <translation>Das lässt sich nicht vollenden: Auf welches sichere Feld in %1 die Dame auch kommt, einer anderen Linie gehen die Felder aus.</translation>
    </message>
    <message>
        <source>column %1</source>
        <comment>a line of queens, after in, of or than</comment>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <comment>a line of queens, after in, of or than</comment>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>No solution goes on from the queens that are on the board.</source>
        <translation>Von den Damen auf dem Brett aus gibt es keine Lösung.</translation>
    </message>
    <message>
        <source>Two queens do not fit: on a 2×2 board a queen attacks every other square.</source>
        <translation>Zwei Damen passen nicht: Auf einem 2×2-Brett bedroht eine Dame jedes andere Feld.</translation>
    </message>
    <message>
        <source>Three queens do not fit: on a 3×3 board the queen of the middle column always attacks a whole column, or leaves two squares that lie in one row.</source>
        <translation>Drei Damen passen nicht: Auf einem 3×3-Brett bedroht die Dame der mittleren Spalte immer eine ganze Spalte oder lässt zwei Felder übrig, die in einer Zeile liegen.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>The solver reached %1 only with %2.</source>
        <translation>Der Löser hat %1 nur mit %2 erreicht.</translation>
    </message>
    <message>
        <source>The solver never reached %1.</source>
        <translation>Der Löser hat %1 nie erreicht.</translation>
    </message>
    <message>
        <source>The solver never reached %1, only %2.</source>
        <translation>Der Löser hat %1 nie erreicht, nur %2.</translation>
    </message>
    <message>
        <source>The event %1 has no fact %2. It came with %3.</source>
        <translation>Das Ereignis %1 hat keine Angabe %2. Es kam mit %3.</translation>
    </message>
    <message>
        <source>Stage %1 cannot be set up. %2</source>
        <translation>Etappe %1 lässt sich nicht aufbauen. %2</translation>
    </message>
    <message>
        <source>Stage %1 was not won. %2</source>
        <translation>Etappe %1 wurde nicht gewonnen. %2</translation>
    </message>
    <message>
        <source>The star %1 was not earned. %2</source>
        <translation>Der Stern %1 wurde nicht verdient. %2</translation>
    </message>
    <message>
        <source>The saved progress is damaged.</source>
        <translation>Der gespeicherte Fortschritt ist beschädigt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must not be empty.</source>
        <translation>„%1“ darf nicht leer sein.</translation>
    </message>
    <message>
        <source>This must be an object, in curly brackets.</source>
        <translation>Das muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>%1 is unknown here. The choices are %2.</source>
        <translation>%1 ist hier unbekannt. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>A quest has from 1 to %1 stages, not %2.</source>
        <translation>Eine Quest hat 1 bis %1 Etappen, nicht %2.</translation>
    </message>
    <message>
        <source>An earlier stage has the id %1 too.</source>
        <translation>Eine frühere Etappe hat schon die ID %1.</translation>
    </message>
    <message>
        <source>The goal is the first star, so &quot;stars&quot; lists at most %1 more.</source>
        <translation>Das Ziel ist der erste Stern, also nennt „stars“ höchstens %1 weitere.</translation>
    </message>
    <message>
        <source>&quot;require&quot; must be an object, such as {&quot;moves&quot;: {&quot;atMost&quot;: 20}}.</source>
        <translation>„require“ muss ein Objekt sein, etwa {&quot;moves&quot;: {&quot;atMost&quot;: 20}}.</translation>
    </message>
    <message>
        <source>&quot;atLeast&quot; is more than &quot;atMost&quot;, so nothing can meet both.</source>
        <translation>„atLeast“ ist größer als „atMost“, also kann nichts beides erfüllen.</translation>
    </message>
    <message>
        <source>It is damaged: %1.</source>
        <translation>Die Datei ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>The shelf cannot be used: %1.</source>
        <translation>Das Regal lässt sich nicht verwenden: %1.</translation>
    </message>
    <message>
        <source>The saved game is damaged: %1</source>
        <translation>Der Spielstand ist beschädigt: %1</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>The shelf could not be read. %1</source>
        <translation>Das Regal ließ sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>It was written by a newer Parlor.</source>
        <translation>Die Datei wurde von einem neueren Parlor geschrieben.</translation>
    </message>
    <message>
        <source>It is a database, but not one of Parlor&apos;s.</source>
        <translation>Die Datei ist eine Datenbank, aber keine von Parlor.</translation>
    </message>
    <message>
        <source>In the title, %1 must be followed by a whole number.</source>
        <translation>Im Titel muss auf %1 eine ganze Zahl folgen.</translation>
    </message>
    <message>
        <source>The snake forks here: two arrows point to one cell.</source>
        <translation>Die Schlange gabelt sich hier: Zwei Pfeile zeigen auf ein Feld.</translation>
    </message>
    <message>
        <source>This arrow does not lead to the snake&apos;s head.</source>
        <translation>Dieser Pfeil führt nicht zum Kopf der Schlange.</translation>
    </message>
    <message>
        <source>A snake needs a head and at least two arrows behind it.</source>
        <translation>Eine Schlange braucht einen Kopf und dahinter mindestens zwei Pfeile.</translation>
    </message>
    <message>
        <source>%1 is no cell of a Snake board. Use . W X O G H R and the arrows ^ &gt; v &lt;.</source>
        <translation>%1 ist kein Feld eines Snake-Bretts. Verwende . W X O G H R und die Pfeile ^ &gt; v &lt;.</translation>
    </message>
    <message>
        <source>A Snake board is at least %1x%1, and this is %2.</source>
        <translation>Ein Snake-Brett ist mindestens %1x%1 groß, dieses aber %2.</translation>
    </message>
    <message>
        <source>The snake has no head: mark it with H.</source>
        <translation>Die Schlange hat keinen Kopf: Markiere ihn mit H.</translation>
    </message>
    <message>
        <source>A board for two snakes has no gold and no score.</source>
        <translation>Ein Brett für zwei Schlangen hat kein Gold und keine Punkte.</translation>
    </message>
    <message>
        <source>A board has only one %1.</source>
        <comment>%1 is a letter of the board&apos;s text</comment>
        <translation>Ein Brett hat nur ein %1.</translation>
    </message>
    <message numerus="yes">
        <source>The goal is more than the %1 cells of floor.</source>
        <extracomment>Singular: &quot;The goal is more than the %1 cell of floor.&quot;</extracomment>
        <translation>
            <numerusform>Das Ziel ist zu groß für %1 Bodenfeld.</numerusform>
            <numerusform>Das Ziel ist zu groß für %1 Bodenfelder.</numerusform>
        </translation>
    </message>
    <message>
        <source>First bites</source>
        <translation>Erste Bissen</translation>
    </message>
    <message>
        <source>Four stones</source>
        <translation>Vier Steine</translation>
    </message>
    <message>
        <source>The pond</source>
        <translation>Der Teich</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>Rund um die Welt</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>Giftpilze</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>The orchard</source>
        <translation>Der Obstgarten</translation>
    </message>
    <message>
        <source>Four doors</source>
        <translation>Vier Türen</translation>
    </message>
    <message>
        <source>The courtyard</source>
        <translation>Der Innenhof</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>Hexenring</translation>
    </message>
    <message>
        <source>Tight fit</source>
        <translation>Enge Kiste</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <translation>Vier Zimmer</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Racetrack</source>
        <translation>Rennbahn</translation>
    </message>
    <message>
        <source>Nettles</source>
        <translation>Brennnesseln</translation>
    </message>
    <message>
        <source>Two islands</source>
        <translation>Zwei Inseln</translation>
    </message>
    <message>
        <source>The cellar</source>
        <translation>Der Keller</translation>
    </message>
    <message>
        <source>City blocks</source>
        <translation>Häuserblocks</translation>
    </message>
    <message>
        <source>The serpent&apos;s lair</source>
        <translation>Die Schlangengrube</translation>
    </message>
    <message>
        <source>The comb</source>
        <comment>a Snake level</comment>
        <translation>Der Kamm</translation>
    </message>
    <message>
        <source>Diamond</source>
        <comment>a Snake level</comment>
        <translation>Raute</translation>
    </message>
    <message>
        <source>The keep</source>
        <comment>a Snake level</comment>
        <translation>Der Bergfried</translation>
    </message>
    <message>
        <source>The web</source>
        <comment>a Snake level</comment>
        <translation>Das Netz</translation>
    </message>
    <message>
        <source>The food is one step away. The faint line leads on to your tail, so you cannot be shut in.</source>
        <translation>Das Futter ist einen Schritt entfernt. Die blasse Linie führt weiter zu deinem Schwanzende, du kannst also nicht eingesperrt werden.</translation>
    </message>
    <message>
        <source>The bold line reaches the food in %1 steps. The faint one leads on to your tail, so you cannot be shut in.</source>
        <translation>Die kräftige Linie erreicht das Futter in %1 Schritten. Die blasse führt weiter zu deinem Schwanzende, du kannst also nicht eingesperrt werden.</translation>
    </message>
    <message>
        <source>There is no safe way to the food yet. The line follows your tail until there is.</source>
        <translation>Noch gibt es keinen sicheren Weg zum Futter. Die Linie folgt deinem Schwanzende, bis es einen gibt.</translation>
    </message>
    <message>
        <source>You are cut off from your tail. The line plays for time, until the body moves away.</source>
        <translation>Du bist von deinem Schwanzende abgeschnitten. Die Linie spielt auf Zeit, bis der Körper den Weg freigibt.</translation>
    </message>
    <message>
        <source>Every step from here is fatal. Undo takes steps back.</source>
        <translation>Jeder Schritt von hier ist tödlich. „Rückgängig“ nimmt Schritte zurück.</translation>
    </message>
    <message>
        <source>The autopilot grew only to %1.</source>
        <translation>Der Autopilot wuchs nur auf %1.</translation>
    </message>
    <message>
        <source>The saved game&apos;s mode does not fit the number of its snakes.</source>
        <translation>Der Modus des Spielstands passt nicht zur Zahl seiner Schlangen.</translation>
    </message>
    <message>
        <source>Obstacles need a board of at least %1x%1.</source>
        <translation>Hindernisse brauchen ein Brett von mindestens %1x%1.</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for only %1 poison squares, not %2.</source>
        <extracomment>Singular: &quot;This board has room for only %1 poison square, not %2.&quot;</extracomment>
        <translation>
            <numerusform>Dieses Brett hat nur Platz für %1 Giftfeld, nicht %2.</numerusform>
            <numerusform>Dieses Brett hat nur Platz für %1 Giftfelder, nicht %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A board of %1 takes at most %2 poison squares, not %3.</source>
        <extracomment>Singular: &quot;A board of %1 takes at most %2 poison square, not %3.&quot;</extracomment>
        <translation>
            <numerusform>Ein %1-Brett fasst höchstens %2 Giftfeld, nicht %3.</numerusform>
            <numerusform>Ein %1-Brett fasst höchstens %2 Giftfelder, nicht %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The date %1 is ambiguous: it could be %2 (day first) or %3 (month first).</source>
        <translation>Das Datum %1 ist mehrdeutig: Es kann %2 (Tag zuerst) oder %3 (Monat zuerst) sein.</translation>
    </message>
    <message>
        <source>Some dates have the day first, and as many the month.</source>
        <translation>Bei manchen Daten steht der Tag zuerst, bei ebenso vielen der Monat.</translation>
    </message>
    <message>
        <source>The price %1 is ambiguous: it is %2 with a decimal point, and %3 with a decimal comma.</source>
        <translation>Der Kurs %1 ist mehrdeutig: Mit Dezimalpunkt ist er %2, mit Dezimalkomma %3.</translation>
    </message>
    <message>
        <source>%1 ends on %2 and others on %3, so its set-up is out of date and was left out.</source>
        <translation>%1 endet am %2, andere am %3; das Setup ist also veraltet und wurde weggelassen.</translation>
    </message>
    <message>
        <source>%1 is too short to scan: it has %2 of the %3 bars needed.</source>
        <translation>%1 ist zu kurz für den Scan: Es hat %2 der %3 nötigen Kerzen.</translation>
    </message>
    <message>
        <source>No column holds dates.</source>
        <translation>Keine Spalte enthält ein Datum.</translation>
    </message>
    <message>
        <source>The header lacks the %1. ADX needs each bar&apos;s high, low and close.</source>
        <translation>Die Kopfzeile hat keine Spalte für %1. Der ADX braucht Hoch, Tief und Schluss jeder Kerze.</translation>
    </message>
    <message>
        <source>This is not a table of prices: it needs columns for the date, high, low and close.</source>
        <translation>Das ist keine Kurstabelle: Sie braucht Spalten für Datum, Hoch, Tief und Schluss.</translation>
    </message>
    <message>
        <source>high</source>
        <comment>a price, listed after: The header lacks the</comment>
        <translation>das Hoch</translation>
    </message>
    <message>
        <source>low</source>
        <comment>a price, listed after: The header lacks the</comment>
        <translation>das Tief</translation>
    </message>
    <message>
        <source>close</source>
        <comment>a price, listed after: The header lacks the</comment>
        <translation>den Schluss</translation>
    </message>
    <message>
        <source>it has no high</source>
        <translation>Das Hoch fehlt</translation>
    </message>
    <message>
        <source>it has no low</source>
        <translation>Das Tief fehlt</translation>
    </message>
    <message>
        <source>it has no close</source>
        <translation>Der Schluss fehlt</translation>
    </message>
    <message>
        <source>the open, %1, is not a number</source>
        <translation>Die Eröffnung, %1, ist keine Zahl</translation>
    </message>
    <message>
        <source>the high, %1, is not a number</source>
        <translation>Das Hoch, %1, ist keine Zahl</translation>
    </message>
    <message>
        <source>the low, %1, is not a number</source>
        <translation>Das Tief, %1, ist keine Zahl</translation>
    </message>
    <message>
        <source>the close, %1, is not a number</source>
        <translation>Der Schluss, %1, ist keine Zahl</translation>
    </message>
    <message>
        <source>This header is unknown, so the prices were taken to be the open, high, low and close, in that order.</source>
        <translation>Diese Kopfzeile ist unbekannt, daher wurden die Kurse als Eröffnung, Hoch, Tief und Schluss gelesen, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Row dropped: %1.</source>
        <translation>Zeile verworfen: %1.</translation>
    </message>
    <message>
        <source>Row dropped for %1: %2.</source>
        <translation>Zeile für %1 verworfen: %2.</translation>
    </message>
    <message>
        <source>There are no prices under the header.</source>
        <translation>Unter der Kopfzeile stehen keine Kurse.</translation>
    </message>
    <message>
        <source>it has no date</source>
        <translation>Das Datum fehlt</translation>
    </message>
    <message>
        <source>%1 is not a date</source>
        <translation>%1 ist kein Datum</translation>
    </message>
    <message>
        <source>it has %1 fields, but the header has %2</source>
        <translation>Die Zahl ihrer Felder ist %1, die Kopfzeile hat aber %2</translation>
    </message>
    <message>
        <source>it has no prices</source>
        <translation>Die Kurse fehlen</translation>
    </message>
    <message>
        <source>the high, %1, is below the low, %2</source>
        <translation>Das Hoch, %1, liegt unter dem Tief, %2</translation>
    </message>
    <message>
        <source>its high and low are zero</source>
        <translation>Hoch und Tief sind null</translation>
    </message>
    <message>
        <source>The close, %1, is not between the low and the high. The row was kept.</source>
        <translation>Der Schluss, %1, liegt nicht zwischen Tief und Hoch. Die Zeile wurde behalten.</translation>
    </message>
    <message>
        <source>line %1 has the same date, %2, and the later row stands</source>
        <translation>Zeile %1 hat dasselbe Datum, %2, und die spätere Zeile gilt</translation>
    </message>
    <message>
        <source>No row can be read. In the first, %1.</source>
        <comment>%1 is why it was dropped, worded to follow a colon</comment>
        <translation>Keine Zeile ist lesbar. In der ersten: %1.</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 more notes, which are not listed.</source>
        <extracomment>Singular: &quot;There is %1 more note, which is not listed.&quot;</extracomment>
        <translation>
            <numerusform>Es gibt %1 weiteren Hinweis, der nicht aufgeführt ist.</numerusform>
            <numerusform>Es gibt %1 weitere Hinweise, die nicht aufgeführt sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>+DI and −DI are equal, so there is no trend.</source>
        <translation>+DI und −DI sind gleich, es gibt also keinen Trend.</translation>
    </message>
    <message>
        <source>The price did not come back to its average.</source>
        <translation>Der Kurs kam nicht an seinen Durchschnitt zurück.</translation>
    </message>
    <message>
        <source>The bar before had already closed across the average, against the trend.</source>
        <translation>Schon die Kerze davor schloss jenseits des Durchschnitts, gegen den Trend.</translation>
    </message>
    <message>
        <source>ADX was not above %1 and rising, with the same side&apos;s DI on top, in the last %2 bars.</source>
        <translation>Der ADX war in den letzten %2 Kerzen nicht über %1 und steigend, mit dem DI derselben Seite oben.</translation>
    </message>
    <message>
        <source>Filtered out: ADX is %1, not from %2 to %3.</source>
        <translation>Ausgefiltert: Der ADX ist %1 und liegt nicht zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>Filtered out: the close is on the other side of its average.</source>
        <translation>Ausgefiltert: Der Schluss liegt auf der anderen Seite seines Durchschnitts.</translation>
    </message>
    <message>
        <source>Filtered out: the other side&apos;s DI is on top.</source>
        <translation>Ausgefiltert: Der DI der anderen Seite liegt oben.</translation>
    </message>
    <message>
        <source>The trigger has not been passed yet.</source>
        <translation>Der Trigger wurde noch nicht durchbrochen.</translation>
    </message>
    <message>
        <source>It was not triggered, and lapsed on %1.</source>
        <translation>Es wurde nicht ausgelöst und verfiel am %1.</translation>
    </message>
    <message>
        <source>It was triggered, and stands at %1 times the risk.</source>
        <translation>Es wurde ausgelöst und steht beim %1-Fachen des Risikos.</translation>
    </message>
    <message>
        <source>It was triggered, and stopped on %1 at %2 times the risk.</source>
        <translation>Es wurde ausgelöst und am %1 beim %2-Fachen des Risikos ausgestoppt.</translation>
    </message>
    <message>
        <source>It was triggered, and %1 bars on stood at %2 times the risk.</source>
        <translation>Es wurde ausgelöst und stand %1 Kerzen später beim %2-Fachen des Risikos.</translation>
    </message>
    <message>
        <source>It passes the filters: ADX is %1, the close %2 and the average %3.</source>
        <translation>Es besteht die Filter: Der ADX ist %1, der Schluss %2 und der Durchschnitt %3.</translation>
    </message>
    <message>
        <source>ADX was %1 and rising on %2.</source>
        <translation>Der ADX lag am %2 bei %1 und stieg.</translation>
    </message>
    <message>
        <source>+DI leads, and the low of %1 came down to the average, %2.</source>
        <translation>+DI führt, und das Tief von %1 fiel bis an den Durchschnitt, %2.</translation>
    </message>
    <message>
        <source>−DI leads, and the high of %1 came up to the average, %2.</source>
        <translation>−DI führt, und das Hoch von %1 stieg bis an den Durchschnitt, %2.</translation>
    </message>
    <message>
        <source>No set-up.</source>
        <translation>Kein Setup.</translation>
    </message>
    <message numerus="yes">
        <source>No set-up: it takes %1 bars to tell, and there are %2.</source>
        <extracomment>Singular: &quot;No set-up: it takes %1 bars to tell, and there is %2.&quot;</extracomment>
        <translation>
            <numerusform>Kein Setup: Für ein Urteil braucht es %1 Kerzen, vorhanden ist %2.</numerusform>
            <numerusform>Kein Setup: Für ein Urteil braucht es %1 Kerzen, vorhanden sind %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not an average.</source>
        <translation>%1 ist kein Durchschnitt.</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a kind of Sudoku</comment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Killer</source>
        <comment>a kind of Sudoku</comment>
        <translation>Killer</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <comment>a kind of Sudoku</comment>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Killer jigsaw</source>
        <comment>a kind of Sudoku</comment>
        <translation>Killer-Chaos</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Killer diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>Killer-Diagonal</translation>
    </message>
    <message>
        <source>Jigsaw diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>Chaos-Diagonal</translation>
    </message>
    <message>
        <source>Killer jigsaw diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>Killer-Chaos-Diagonal</translation>
    </message>
    <message>
        <source>%1 %2×%2</source>
        <comment>a kind of Sudoku, and its size</comment>
        <translation>%1 %2×%2</translation>
    </message>
    <message>
        <source>This is a short link: its puzzle is on a server, and Parlor does not go online. Use the long link, or the puzzle&apos;s JSON.</source>
        <translation>Das ist ein Kurzlink: Sein Rätsel liegt auf einem Server, und Parlor geht nicht online. Verwende den langen Link oder das JSON des Rätsels.</translation>
    </message>
    <message>
        <source>This is too long for a puzzle: the limit is %1.</source>
        <translation>Das ist zu lang für ein Rätsel: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>Expected notes such as &quot;r1c2 notes 358&quot;, not %1.</source>
        <translation>Erwartet waren Notizen wie „r1c2 notes 358“, nicht %1.</translation>
    </message>
    <message>
        <source>The state should be %1 rows of %1 cells.</source>
        <translation>Der Stand sollte aus %1 Zeilen zu %1 Zellen bestehen.</translation>
    </message>
    <message>
        <source>The state changes the given digit in %1.</source>
        <translation>Der Stand ändert die Vorgabe in %1.</translation>
    </message>
    <message>
        <source>These %1 rows do not make grids of 9, and it is unclear which of the empty ones belong.</source>
        <translation>Diese %1 Zeilen ergeben keine Gitter zu 9 Zeilen, und es ist unklar, welche der leeren dazugehören.</translation>
    </message>
    <message>
        <source>A grid has 9 rows, but this one has %1.</source>
        <translation>Ein Gitter hat 9 Zeilen, dieses hat aber %1.</translation>
    </message>
    <message>
        <source>A puzzle has 81 cells, but this line has %1.</source>
        <translation>Ein Rätsel hat 81 Zellen, diese Zeile hat aber %1.</translation>
    </message>
    <message>
        <source>A row has 9 cells and a puzzle 81, but this line has %1.</source>
        <translation>Eine Zeile hat 9 Zellen und ein Rätsel 81, diese Zeile hat aber %1.</translation>
    </message>
    <message>
        <source>A cell holds one digit or nothing, not %1.</source>
        <translation>Eine Zelle enthält eine Ziffer oder nichts, nicht %1.</translation>
    </message>
    <message>
        <source>A cell holds a digit or a dot, not %1.</source>
        <translation>Eine Zelle enthält eine Ziffer oder einen Punkt, nicht %1.</translation>
    </message>
    <message>
        <source>The link is cut off or damaged. Copy the whole of it.</source>
        <translation>Der Link ist abgeschnitten oder beschädigt. Kopiere ihn vollständig.</translation>
    </message>
    <message>
        <source>The link holds too much: the limit is %1.</source>
        <translation>Der Link enthält zu viel: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>OpenSudoku&apos;s data versions 1 to %1 can be read, but this is %2.</source>
        <translation>Lesbar sind die OpenSudoku-Datenversionen 1 bis %1, dies ist aber %2.</translation>
    </message>
    <message>
        <source>A played game of version %1 has %2 fields, but this one has %3.</source>
        <translation>Ein begonnenes Spiel der Version %1 hat %2 Felder, dieses hat aber %3.</translation>
    </message>
    <message>
        <source>The played game is damaged at %1.</source>
        <translation>Das begonnene Spiel ist bei %1 beschädigt.</translation>
    </message>
    <message>
        <source>A data attribute should hold 81 cells.</source>
        <translation>Ein data-Attribut sollte 81 Zellen enthalten.</translation>
    </message>
    <message>
        <source>This tag is too long: the limit is %1.</source>
        <translation>Dieses Tag ist zu lang: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>This tag is not well-formed XML: %1.</source>
        <translation>Dieses Tag ist kein wohlgeformtes XML: %1.</translation>
    </message>
    <message>
        <source>The file ends inside a tag.</source>
        <translation>Die Datei endet mitten in einem Tag.</translation>
    </message>
    <message>
        <source>This puzzle uses rules that Parlor does not play: %1.</source>
        <translation>Dieses Rätsel nutzt Regeln, die Parlor nicht beherrscht: %1.</translation>
    </message>
    <message>
        <source>column indexers</source>
        <translation>Spaltenindex-Zellen</translation>
    </message>
    <message>
        <source>Kropki difference dots</source>
        <translation>Kropki-Differenzpunkte</translation>
    </message>
    <message>
        <source>disjoint groups</source>
        <translation>disjunkte Gruppen</translation>
    </message>
    <message>
        <source>entropic lines</source>
        <translation>Entropielinien</translation>
    </message>
    <message>
        <source>extra regions</source>
        <translation>Extraregionen</translation>
    </message>
    <message>
        <source>given pencilmarks</source>
        <translation>vorgegebene Kandidaten</translation>
    </message>
    <message>
        <source>little killer sums</source>
        <translation>Little-Killer-Summen</translation>
    </message>
    <message>
        <source>maximum cells</source>
        <translation>Maximumzellen</translation>
    </message>
    <message>
        <source>minimum cells</source>
        <translation>Minimumzellen</translation>
    </message>
    <message>
        <source>negative constraints</source>
        <translation>negative Bedingungen</translation>
    </message>
    <message>
        <source>non-consecutive neighbours</source>
        <translation>nicht aufeinanderfolgende Nachbarn</translation>
    </message>
    <message>
        <source>palindromes</source>
        <translation>Palindrome</translation>
    </message>
    <message>
        <source>Kropki ratio dots</source>
        <translation>Kropki-Verhältnispunkte</translation>
    </message>
    <message>
        <source>region sum lines</source>
        <translation>Regionssummenlinien</translation>
    </message>
    <message>
        <source>renban lines</source>
        <translation>Renban-Linien</translation>
    </message>
    <message>
        <source>row indexers</source>
        <translation>Zeilenindex-Zellen</translation>
    </message>
    <message>
        <source>sandwich sums</source>
        <translation>Sandwich-Summen</translation>
    </message>
    <message>
        <source>slow thermometers</source>
        <translation>langsame Thermometer</translation>
    </message>
    <message>
        <source>thermometers</source>
        <translation>Thermometer</translation>
    </message>
    <message>
        <source>X-sums</source>
        <translation>X-Summen</translation>
    </message>
    <message>
        <source>zipper lines</source>
        <translation>Reißverschlusslinien</translation>
    </message>
    <message>
        <source>a rule about consecutive digits</source>
        <translation>eine Regel über aufeinanderfolgende Ziffern</translation>
    </message>
    <message>
        <source>a diagonal rule that is given only in words</source>
        <translation>eine nur in Worten angegebene Diagonalregel</translation>
    </message>
    <message>
        <source>anti-king</source>
        <comment>a Sudoku rule</comment>
        <translation>Anti-König</translation>
    </message>
    <message>
        <source>anti-knight</source>
        <comment>a Sudoku rule</comment>
        <translation>Anti-Springer</translation>
    </message>
    <message>
        <source>arrows</source>
        <comment>a Sudoku rule</comment>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>between lines</source>
        <comment>a Sudoku rule</comment>
        <translation>Between-Linien</translation>
    </message>
    <message>
        <source>clones</source>
        <comment>a Sudoku rule</comment>
        <translation>Klone</translation>
    </message>
    <message>
        <source>even cells</source>
        <comment>a Sudoku rule</comment>
        <translation>gerade Zellen</translation>
    </message>
    <message>
        <source>fog</source>
        <comment>a Sudoku rule</comment>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>odd cells</source>
        <comment>a Sudoku rule</comment>
        <translation>ungerade Zellen</translation>
    </message>
    <message>
        <source>quadruples</source>
        <comment>a Sudoku rule</comment>
        <translation>Quadrupel</translation>
    </message>
    <message>
        <source>skyscrapers</source>
        <comment>a Sudoku rule</comment>
        <translation>Hochhäuser</translation>
    </message>
    <message>
        <source>German whispers</source>
        <comment>a Sudoku rule</comment>
        <translation>German Whispers</translation>
    </message>
    <message>
        <source>XV</source>
        <comment>a Sudoku rule</comment>
        <translation>XV</translation>
    </message>
    <message>
        <source>This is a Sukaku: its candidates are clues, which Parlor does not play.</source>
        <translation>Das ist ein Sukaku: Seine Kandidaten sind Vorgaben, und das beherrscht Parlor nicht.</translation>
    </message>
    <message>
        <source>This line is too long: the limit is %1.</source>
        <translation>Diese Zeile ist zu lang: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>There is no Sudoku here: expected 81 cells on a line, or 9 rows of 9.</source>
        <translation>Hier steht kein Sudoku: Erwartet waren 81 Zellen in einer Zeile oder 9 Zeilen zu je 9.</translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <translation>Es gibt nichts zu lesen: Der Inhalt ist leer.</translation>
    </message>
    <message>
        <source>This is not a puzzle: %1.</source>
        <translation>Das ist kein Rätsel: %1.</translation>
    </message>
    <message>
        <source>More than %1 items are not puzzles. %2</source>
        <translation>Mehr als %1 Einträge sind keine Rätsel. %2</translation>
    </message>
    <message>
        <source>This puzzle has the clue %1, where Parlor can play only a number from 1 to %2.</source>
        <translation>Dieses Rätsel hat die Vorgabe %1, Parlor kennt dort aber nur Zahlen von 1 bis %2.</translation>
    </message>
    <message>
        <source>The grid should have %1 rows of %1 cells.</source>
        <translation>Das Gitter sollte %1 Zeilen zu %1 Zellen haben.</translation>
    </message>
    <message>
        <source>The cell %1 is not on the board.</source>
        <translation>Die Zelle %1 liegt nicht auf dem Brett.</translation>
    </message>
    <message>
        <source>lines or marks that the setter drew</source>
        <translation>vom Autor gezeichnete Linien oder Zeichen</translation>
    </message>
    <message>
        <source>overlapping cages</source>
        <translation>überlappende Käfige</translation>
    </message>
    <message>
        <source>cages in which digits repeat</source>
        <translation>Käfige, in denen sich Ziffern wiederholen</translation>
    </message>
    <message>
        <source>a board without regions</source>
        <translation>ein Brett ohne Regionen</translation>
    </message>
    <message>
        <source>cells that are in no region</source>
        <translation>Zellen, die zu keiner Region gehören</translation>
    </message>
    <message>
        <source>A Solo id cannot hold %1.</source>
        <translation>Eine Solo-ID darf %1 nicht enthalten.</translation>
    </message>
    <message>
        <source>This Solo id has more than its board&apos;s %1 cells.</source>
        <translation>Diese Solo-ID hat mehr als die %1 Zellen ihres Bretts.</translation>
    </message>
    <message>
        <source>This Solo id has only %1 of its board&apos;s %2 cells.</source>
        <translation>Diese Solo-ID hat nur %1 der %2 Zellen ihres Bretts.</translation>
    </message>
    <message>
        <source>The walls in this Solo id do not fit its board.</source>
        <translation>Die Wände in dieser Solo-ID passen nicht zu ihrem Brett.</translation>
    </message>
    <message>
        <source>The cage of r%1c%2 has two sums.</source>
        <translation>Der Käfig von z%1s%2 hat zwei Summen.</translation>
    </message>
    <message>
        <source>Solo has no rule called %1.</source>
        <translation>Solo hat keine Regel namens %1.</translation>
    </message>
    <message>
        <source>The given in %1 is too large for a board of %2.</source>
        <translation>Die Vorgabe in %1 ist zu groß für ein Brett der Größe %2.</translation>
    </message>
    <message numerus="yes">
        <source>A Solo id of this kind has %1 parts after its colon, but this one has %2.</source>
        <extracomment>Singular: &quot;A Solo id of this kind has %1 part after its colon, but this one has %2.&quot;</extracomment>
        <translation>
            <numerusform>Eine Solo-ID dieser Art hat nach dem Doppelpunkt %1 Teil, diese hat aber %2.</numerusform>
            <numerusform>Eine Solo-ID dieser Art hat nach dem Doppelpunkt %1 Teile, diese hat aber %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>Angenommen, %1 ist %2.</translation>
    </message>
    <message>
        <source>Then %1 must be %2, its only other candidate.</source>
        <translation>Dann muss %1 eine %2 sein, der einzige andere Kandidat dort.</translation>
    </message>
    <message>
        <source>As %1 is %2, it cannot also be %3.</source>
        <translation>Da %1 eine %2 ist, kann dort nicht auch %3 stehen.</translation>
    </message>
    <message>
        <source>Then %1 cannot be %2, or its cage would have the wrong sum.</source>
        <translation>Dann kann in %1 keine %2 stehen, sonst hätte der Käfig die falsche Summe.</translation>
    </message>
    <message>
        <source>Now suppose instead that %1 is %2.</source>
        <translation>Nun sei stattdessen angenommen, %1 ist %2.</translation>
    </message>
    <message>
        <source>Start at %1, and see what follows if it is not %2.</source>
        <translation>Beginne bei %1 und sieh, was folgt, wenn dort keine %2 steht.</translation>
    </message>
    <message>
        <source>Look at where %1 can go in %2.</source>
        <translation>Schau, wo die %1 in %2 stehen kann.</translation>
    </message>
    <message>
        <source>The chain has come back to its start, so in each of its links exactly one end is true. A candidate that clashes with both ends of a link cannot be right.</source>
        <translation>Die Kette ist zu ihrem Anfang zurückgekehrt, also ist in jedem ihrer Glieder genau ein Ende wahr. Ein Kandidat, der beiden Enden eines Glieds widerspricht, kann nicht stimmen.</translation>
    </message>
    <message>
        <source>So either %1 is %2, or else %3 is %4. A candidate that clashes with both cannot be right.</source>
        <translation>Also steht in %1 eine %2 oder in %3 eine %4. Ein Kandidat, der beidem widerspricht, kann nicht stimmen.</translation>
    </message>
    <message>
        <source>Try each candidate of %1 in turn.</source>
        <translation>Probiere der Reihe nach jeden Kandidaten von %1.</translation>
    </message>
    <message>
        <source>Try each place for %1 in %2 in turn.</source>
        <translation>Probiere der Reihe nach jeden Platz für die %1 in %2.</translation>
    </message>
    <message>
        <source>One of those suppositions must be true, and with each of them %1 is %2.</source>
        <translation>Eine dieser Annahmen muss stimmen, und bei jeder steht in %1 eine %2.</translation>
    </message>
    <message>
        <source>One of those suppositions must be true, and with each of them %1 cannot be %2.</source>
        <translation>Eine dieser Annahmen muss stimmen, und bei keiner kann in %1 eine %2 stehen.</translation>
    </message>
    <message>
        <source>But that leaves no digit for %1.</source>
        <translation>Doch dann bleibt für %1 keine Ziffer.</translation>
    </message>
    <message>
        <source>But that leaves no place for %1 in %2.</source>
        <translation>Doch dann bleibt in %2 kein Platz für die %1.</translation>
    </message>
    <message>
        <source>Then %1 must be %2, the last candidate that it has.</source>
        <translation>Dann muss %1 eine %2 sein, der letzte Kandidat dort.</translation>
    </message>
    <message>
        <source>Then %2 cannot go in %3, and its last place is %1.</source>
        <translation>Dann kann die %2 nicht in %3 stehen, und ihr letzter Platz ist %1.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2, and fill in what follows.</source>
        <translation>Nimm an, %1 ist %2, und trage ein, was daraus folgt.</translation>
    </message>
    <message>
        <source>That leaves a choice. Try %2 in %1 first, and fill in what follows.</source>
        <translation>Nun bleibt eine Wahl. Probiere zuerst die %2 in %1 und trage ein, was daraus folgt.</translation>
    </message>
    <message>
        <source>Go back to the last choice that is still open, and try %2 in %1.</source>
        <translation>Geh zur letzten noch offenen Wahl zurück und probiere die %2 in %1.</translation>
    </message>
    <message>
        <source>Try a candidate of %1, and follow it to a dead end.</source>
        <translation>Probiere einen Kandidaten von %1 und verfolge ihn bis zum Widerspruch.</translation>
    </message>
    <message>
        <source>Every choice has led to a dead end, so %1 cannot be %2.</source>
        <translation>Jede Wahl hat zu einem Widerspruch geführt, also kann in %1 keine %2 stehen.</translation>
    </message>
    <message>
        <source>The supposition has led to a dead end, so %1 cannot be %2.</source>
        <translation>Die Annahme hat zu einem Widerspruch geführt, also kann in %1 keine %2 stehen.</translation>
    </message>
    <message>
        <source>Then %1 must be %2, because %3 has no other place for that digit.</source>
        <comment>%3 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>Dann muss in %1 eine %2 stehen, denn in %3 gibt es keinen anderen Platz für diese Ziffer.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose that none of %1 is %2.</source>
        <extracomment>Singular: &quot;Suppose that %1 is not %2.&quot;</extracomment>
        <translation>
            <numerusform>Angenommen, %1 ist nicht %2.</numerusform>
            <numerusform>Angenommen, keine der Zellen %1 ist %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %1 cannot be %2, because %3 already has that digit.</source>
        <extracomment>Singular: &quot;Then %1 cannot be %2, because %3 already has that digit.&quot;</extracomment>
        <translation>
            <numerusform>Dann kann %1 keine %2 sein, denn in %3 steht diese Ziffer schon.</numerusform>
            <numerusform>Dann können %1 keine %2 sein, denn in %3 steht diese Ziffer schon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %1 cannot be %2, because that digit is in a cell that they see.</source>
        <extracomment>Singular: &quot;Then %1 cannot be %2, because that digit is in a cell that it sees.&quot;</extracomment>
        <translation>
            <numerusform>Dann kann %1 keine %2 sein, denn die Zelle sieht diese Ziffer schon.</numerusform>
            <numerusform>Dann können %1 keine %2 sein, denn die Zellen sehen diese Ziffer schon.</numerusform>
        </translation>
    </message>
    <message>
        <source>One cell in %1 can take only one digit.</source>
        <translation>Eine Zelle in %1 kann nur eine Ziffer aufnehmen.</translation>
    </message>
    <message>
        <source>Every digit but one has been ruled out of %1.</source>
        <translation>In %1 sind alle Ziffern bis auf eine ausgeschlossen.</translation>
    </message>
    <message>
        <source>Between them, the row, column and box of %1 hold every digit but one.</source>
        <translation>Zeile, Spalte und Block von %1 enthalten zusammen alle Ziffern bis auf eine.</translation>
    </message>
    <message>
        <source>Between them, the cells that %1 sees hold every digit but one.</source>
        <translation>Die Zellen, die %1 sieht, enthalten zusammen alle Ziffern bis auf eine.</translation>
    </message>
    <message>
        <source>Only one cell of %1 is empty, and only one digit is missing.</source>
        <translation>In %1 ist nur eine Zelle leer, und nur eine Ziffer fehlt.</translation>
    </message>
    <message>
        <source>One digit has only one place left in %1.</source>
        <translation>Für eine Ziffer bleibt in %1 nur ein Platz.</translation>
    </message>
    <message>
        <source>The %2 of %1 must go somewhere, and it has been ruled out of every empty cell but one.</source>
        <translation>Irgendwo in %1 muss die %2 stehen, und sie ist in allen leeren Zellen bis auf eine ausgeschlossen.</translation>
    </message>
    <message>
        <source>The %2 of %1 must go somewhere, and every empty cell but one already has that digit in its row, column or box.</source>
        <translation>Irgendwo in %1 muss die %2 stehen, und alle leeren Zellen bis auf eine haben diese Ziffer schon in Zeile, Spalte oder Block.</translation>
    </message>
    <message>
        <source>The %2 of %1 must go somewhere, and every empty cell but one already sees that digit.</source>
        <translation>Irgendwo in %1 muss die %2 stehen, und alle leeren Zellen bis auf eine sehen diese Ziffer schon.</translation>
    </message>
    <message>
        <source>In %1, %2 can go only in %3. A cell that sees all of those cannot be %2, whichever of them it is.</source>
        <translation>In %1 kann die %2 nur in %3 stehen. Eine Zelle, die alle diese sieht, kann keine %2 sein, welche davon es auch wird.</translation>
    </message>
    <message>
        <source>In %1, %2 can go only in %3. Those cells also lie in %4, so no other cell there can be %2.</source>
        <translation>In %1 kann die %2 nur in %3 stehen. Diese Zellen liegen auch in %4, also kann dort keine andere Zelle eine %2 sein.</translation>
    </message>
    <message>
        <source>Look at where the regions cross the edge of %1.</source>
        <translation>Schau, wo die Regionen den Rand von %1 überschreiten.</translation>
    </message>
    <message>
        <source>In %1, look for %2 cells that have only %2 candidates between them.</source>
        <translation>Suche in %1 nach %2 Zellen, die zusammen nur %2 Kandidaten haben.</translation>
    </message>
    <message>
        <source>Cells %1 can hold only %2. They use those digits up, so no other cell of %3 can have them.</source>
        <translation>Die Zellen %1 können nur %2 enthalten. Sie verbrauchen diese Ziffern, also kann keine andere Zelle in %3 sie haben.</translation>
    </message>
    <message>
        <source>In %1, look for %2 digits that have only %2 places between them.</source>
        <translation>Suche in %1 nach %2 Ziffern, die zusammen nur %2 Plätze haben.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They fill those cells, which leaves no room for any other digit.</source>
        <translation>In %1 passen die Ziffern %2 nur in %3. Sie füllen diese Zellen, sodass für keine andere Ziffer Platz bleibt.</translation>
    </message>
    <message>
        <source>In each of %1, the digit %2 can go only in %3. No two of them can use the same column, so those %4 rows give each of those %4 columns its %2. No other cell in those columns can be %2.</source>
        <translation>In %1 kann die %2 jeweils nur in %3 stehen. Keine zwei davon können dieselbe Spalte nutzen, also liefern diese %4 Zeilen jeder der %4 Spalten ihre %2. Keine andere Zelle dieser Spalten kann eine %2 sein.</translation>
    </message>
    <message>
        <source>In each of %1, the digit %2 can go only in %3. No two of them can use the same row, so those %4 columns give each of those %4 rows its %2. No other cell in those rows can be %2.</source>
        <translation>In %1 kann die %2 jeweils nur in %3 stehen. Keine zwei davon können dieselbe Zeile nutzen, also liefern diese %4 Spalten jeder der %4 Zeilen ihre %2. Keine andere Zelle dieser Zeilen kann eine %2 sein.</translation>
    </message>
    <message>
        <source>Cell %1 is %2.</source>
        <translation>Die Zelle %1 ist %2.</translation>
    </message>
    <message>
        <source>If it is %1, then %2 is %3.</source>
        <translation>Ist sie %1, dann ist %2 eine %3.</translation>
    </message>
    <message>
        <source>So %1 is %2, and no cell that sees each of them can be.</source>
        <translation>Also ist %1 eine %2, und keine Zelle, die sie alle sieht, kann es sein.</translation>
    </message>
    <message>
        <source>Look at %1, and at the cells with two candidates that it sees.</source>
        <translation>Schau auf %1 und auf die Zellen mit zwei Kandidaten, die von dort zu sehen sind.</translation>
    </message>
    <message>
        <source>Look at %1 together with %2.</source>
        <translation>Betrachte %1 zusammen mit %2.</translation>
    </message>
    <message>
        <source>Cells %1 can hold only %2, and none of those can be in two of them. So each digit is there exactly once, and not in a cell that sees all its places.</source>
        <translation>Die Zellen %1 können nur %2 enthalten, und keine dieser Ziffern kann in zweien stehen. Also kommt jede dort genau einmal vor, und in keiner Zelle, die alle ihre Plätze sieht.</translation>
    </message>
    <message>
        <source>Cell %1 is %2 or %3. If it is %2, then %4 are left with just %5, one each. Either way %3 is in %6, and no cell that sees each of them can be %3.</source>
        <translation>Die Zelle %1 ist %2 oder %3. Ist sie %2, bleiben für %4 nur %5, für jede eine. So oder so steht die %3 in %6, und keine Zelle, die sie alle sieht, kann eine %3 sein.</translation>
    </message>
    <message>
        <source>Of the four, only %1 can take another digit, so it must.</source>
        <translation>Von den vieren kann nur %1 eine andere Ziffer aufnehmen und muss es daher.</translation>
    </message>
    <message>
        <source>So %1 is %2. Together with %3, that uses up %4 in %5.</source>
        <translation>Also ist %1 eine %2. Zusammen mit %3 verbraucht das %4 in %5.</translation>
    </message>
    <message>
        <source>In %1, %2 must go in %3, so neither of those can be %4.</source>
        <translation>In %1 muss die %2 in %3 stehen, also kann keine der beiden Zellen eine %4 sein.</translation>
    </message>
    <message>
        <source>Look for a rectangle of cells that can all be %1.</source>
        <translation>Suche ein Rechteck aus Zellen, die alle %1 enthalten können.</translation>
    </message>
    <message>
        <source>If %1 held only %2, the two digits could swap and the puzzle would have two solutions.</source>
        <translation>Enthielten %1 nur %2, ließen sich die beiden Ziffern tauschen, und das Rätsel hätte zwei Lösungen.</translation>
    </message>
    <message>
        <source>Nearly every empty cell has two candidates. Look at the exception.</source>
        <translation>Fast jede leere Zelle hat zwei Kandidaten. Schau auf die Ausnahme.</translation>
    </message>
    <message>
        <source>Without %1 in %2, every empty cell would have two candidates, and every candidate two places in each row, column and box. You could then swap each digit for its cell&apos;s other one, and get a second solution. The puzzle has only one, so %3 is %1.</source>
        <translation>Ohne die %1 in %2 hätte jede leere Zelle zwei Kandidaten und jeder Kandidat zwei Plätze in jeder Zeile, jeder Spalte und jedem Block. Dann könntest du jede Ziffer gegen die andere ihrer Zelle tauschen und bekämst eine zweite Lösung. Das Rätsel hat nur eine, also ist %3 eine %1.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <comment>%1 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>Schau dich in %1 um.</translation>
    </message>
    <message>
        <source>Every row, column and region holds the same digits. The shaded regions cover %1, except that they miss %2 and stick out at %3. So the cells that they miss hold the same digits as the cells that stick out. A digit that fits in only one of the two groups is in neither.</source>
        <comment>%1 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>Jede Zeile, Spalte und Region enthält dieselben Ziffern. Die schattierten Regionen decken sich mit %1, nur lassen sie %2 aus und ragen bei %3 hinaus. Also enthalten die ausgelassenen Zellen dieselben Ziffern wie die hinausragenden. Eine Ziffer, die nur in eine der beiden Gruppen passt, steht in keiner.</translation>
    </message>
    <message>
        <source>When a row, column or box has one empty cell, that cell takes the one digit that is missing.</source>
        <translation>Hat eine Zeile, eine Spalte oder ein Block nur eine leere Zelle, kommt dort die eine fehlende Ziffer hinein.</translation>
    </message>
    <message>
        <source>Every row, column and box needs every digit. Pick a digit, and cross off the cells that already have it in their row, column or box. If one cell is left, the digit goes there.</source>
        <translation>Jede Zeile, jede Spalte und jeder Block braucht jede Ziffer. Wähle eine Ziffer und streiche die Zellen, die sie schon in Zeile, Spalte oder Block haben. Bleibt eine Zelle übrig, gehört die Ziffer dorthin.</translation>
    </message>
    <message>
        <source>A cell&apos;s candidates are the digits that are not yet in its row, column or box. If only one is left, that is the cell&apos;s digit.</source>
        <translation>Die Kandidaten einer Zelle sind die Ziffern, die noch nicht in ihrer Zeile, ihrer Spalte oder ihrem Block stehen. Bleibt nur einer übrig, ist das die Ziffer der Zelle.</translation>
    </message>
    <message>
        <source>A cage&apos;s digits all differ and add up to its small number. Some sums can be made in very few ways: two cells make 4 only as 1+3. A digit that is in none of the ways is ruled out.</source>
        <translation>Die Ziffern eines Käfigs sind alle verschieden und ergeben zusammen seine kleine Zahl. Manche Summen lassen sich nur auf wenige Arten bilden: Zwei Zellen ergeben 4 nur als 1+3. Eine Ziffer, die in keiner Kombination vorkommt, ist ausgeschlossen.</translation>
    </message>
    <message>
        <source>The digits 1 to 9 add up to 45, and so does every row, column and box. If the cages fill one but for a single cell, or stick out by a single cell, subtraction gives that cell&apos;s digit.</source>
        <translation>Die Ziffern 1 bis 9 ergeben zusammen 45, also auch jede Zeile, jede Spalte und jeder Block. Füllen die Käfige eine solche Einheit bis auf eine Zelle oder ragen sie um eine Zelle hinaus, liefert eine Subtraktion deren Ziffer.</translation>
    </message>
    <message>
        <source>If a box&apos;s places for a digit all lie in one row or column, that line gets the digit from this box. The rest of the line cannot have it.</source>
        <translation>Liegen in einem Block alle Plätze einer Ziffer in einer Zeile oder Spalte, bekommt diese Linie die Ziffer aus diesem Block. Im Rest der Linie kann sie nicht stehen.</translation>
    </message>
    <message>
        <source>If a line&apos;s places for a digit all lie in one box, that box gets the digit from this line. The rest of the box cannot have it.</source>
        <translation>Liegen in einer Linie alle Plätze einer Ziffer in einem Block, bekommt dieser Block die Ziffer aus dieser Linie. Im Rest des Blocks kann sie nicht stehen.</translation>
    </message>
    <message>
        <source>Two cells see each other if they cannot hold the same digit. If a cell sees every place that some row, column or region has for a digit, it cannot take that digit: none of those places would be left.</source>
        <translation>Zwei Zellen sehen einander, wenn sie nicht dieselbe Ziffer enthalten dürfen. Sieht eine Zelle jeden Platz, den eine Zeile, Spalte oder Region für eine Ziffer hat, kann sie diese Ziffer nicht aufnehmen: Keiner dieser Plätze bliebe übrig.</translation>
    </message>
    <message>
        <source>If every way to make a cage&apos;s sum uses some digit, that digit is in the cage. A cell outside that sees all its places in the cage cannot have it.</source>
        <translation>Enthält jede Kombination für die Summe eines Käfigs eine bestimmte Ziffer, steht diese im Käfig. Eine Zelle außerhalb, die alle ihre Plätze im Käfig sieht, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>If two cells of a row, column or box have the same two candidates and no others, they take one each. No other cell there can have either.</source>
        <translation>Haben zwei Zellen einer Zeile, einer Spalte oder eines Blocks dieselben zwei Kandidaten und sonst keine, bekommt jede einen davon. Keine andere Zelle dort kann einen der beiden haben.</translation>
    </message>
    <message>
        <source>If two digits can go only in the same two cells of a row, column or box, they fill those cells. Any other candidates in the two cells are ruled out.</source>
        <translation>Passen zwei Ziffern in einer Zeile, einer Spalte oder einem Block nur in dieselben zwei Zellen, füllen sie diese. Alle anderen Kandidaten in den beiden Zellen sind ausgeschlossen.</translation>
    </message>
    <message>
        <source>If three cells of a row, column or box have only three candidates between them, they use all three. Each cell need not have all of them. No other cell there can have those digits.</source>
        <translation>Haben drei Zellen einer Zeile, einer Spalte oder eines Blocks zusammen nur drei Kandidaten, verbrauchen sie alle drei. Nicht jede Zelle muss alle haben. Keine andere Zelle dort kann diese Ziffern enthalten.</translation>
    </message>
    <message>
        <source>If three digits have only three cells between them in a row, column or box, they fill those cells. Any other candidates in the three cells are ruled out.</source>
        <translation>Haben drei Ziffern in einer Zeile, einer Spalte oder einem Block zusammen nur drei Zellen, füllen sie diese. Alle anderen Kandidaten in den drei Zellen sind ausgeschlossen.</translation>
    </message>
    <message>
        <source>Some rows hold the same digits as the same number of regions. Where the regions nearly cover the rows, the cells that they miss must hold the same digits as the cells that stick out. Columns work too.</source>
        <translation>Einige Zeilen enthalten dieselben Ziffern wie ebenso viele Regionen. Decken die Regionen die Zeilen beinahe ab, müssen die ausgelassenen Zellen dieselben Ziffern enthalten wie die hinausragenden. Das geht auch mit Spalten.</translation>
    </message>
    <message>
        <source>Take the cages that lie wholly in a row, column or box away from 45. The cells that are left over, the innies, must make the rest, like a cage that was not drawn.</source>
        <translation>Zieh die Käfige, die ganz in einer Zeile, einer Spalte oder einem Block liegen, von 45 ab. Die übrigen Zellen, die Innies, müssen den Rest ergeben, wie ein nicht eingezeichneter Käfig.</translation>
    </message>
    <message>
        <source>Add up all the cages that cover a row, column or box, and take away 45. The cells that stick out, the outies, must make what is left.</source>
        <translation>Addiere alle Käfige, die eine Zeile, eine Spalte oder einen Block abdecken, und zieh 45 ab. Die hinausragenden Zellen, die Outies, müssen den Rest ergeben.</translation>
    </message>
    <message>
        <source>Try each way to make a cage&apos;s sum. A way is ruled out if it takes digits that a nearby cell or cage cannot do without, or lacks a digit that has no place outside the cage.</source>
        <translation>Probiere jede Kombination für die Summe eines Käfigs. Sie ist ausgeschlossen, wenn sie Ziffern nimmt, auf die eine Zelle oder ein Käfig in der Nähe angewiesen ist, oder wenn ihr eine Ziffer fehlt, die außerhalb des Käfigs keinen Platz hat.</translation>
    </message>
    <message>
        <source>When cages miss some cells of a row, column or box and also stick out of it, the rule of 45 gives the difference between the two groups. A candidate that cannot make that difference is ruled out.</source>
        <translation>Lassen Käfige einige Zellen einer Zeile, einer Spalte oder eines Blocks aus und ragen zugleich hinaus, liefert die 45er-Regel die Differenz der beiden Gruppen. Ein Kandidat, mit dem diese Differenz nicht möglich ist, ist ausgeschlossen.</translation>
    </message>
    <message>
        <source>Find two rows in which a digit can go only in the same two columns. One row puts it in the first column and the other row in the second, so no other cell of those columns can have it. Rows and columns may change parts.</source>
        <translation>Finde zwei Zeilen, in denen eine Ziffer nur in denselben zwei Spalten stehen kann. Eine Zeile setzt sie in die erste Spalte, die andere in die zweite, also kann keine andere Zelle dieser Spalten sie haben. Zeilen und Spalten dürfen die Rollen tauschen.</translation>
    </message>
    <message>
        <source>This is an X-Wing with three rows. If their places for a digit all lie in three columns, each column gets the digit from one of those rows, and its other cells cannot have it.</source>
        <translation>Das ist ein X-Wing mit drei Zeilen. Liegen ihre Plätze für eine Ziffer alle in drei Spalten, bekommt jede Spalte die Ziffer aus einer dieser Zeilen, und ihre übrigen Zellen können sie nicht haben.</translation>
    </message>
    <message>
        <source>Find two parallel lines that each have two places for a digit, with one pair of ends side by side. Those two ends cannot both have the digit, so one of the far ends has it. A cell that sees both far ends cannot.</source>
        <translation>Finde zwei parallele Linien mit je zwei Plätzen für eine Ziffer, bei denen ein Paar Enden auf gleicher Höhe liegt. Diese beiden Enden können nicht beide die Ziffer haben, also hat sie eines der fernen Enden. Eine Zelle, die beide fernen Enden sieht, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>Find a row and a column that each have two places for a digit, with one end of each in the same box. Those ends cannot both have the digit, so one of the far ends has it. A cell that sees both far ends cannot.</source>
        <translation>Finde eine Zeile und eine Spalte mit je zwei Plätzen für eine Ziffer, von denen je ein Ende im selben Block liegt. Diese Enden können nicht beide die Ziffer haben, also hat sie eines der fernen Enden. Eine Zelle, die beide fernen Enden sieht, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>This is a skyscraper in which one of the two pairs of places is in a box. The near ends see each other, so one of the far ends has the digit. A cell that sees both far ends cannot.</source>
        <translation>Das ist ein Skyscraper, bei dem eines der beiden Platzpaare in einem Block liegt. Die nahen Enden sehen einander, also hat eines der fernen Enden die Ziffer. Eine Zelle, die beide fernen Enden sieht, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>Find a cell with two candidates, X and Y, that sees one cell with X and Z, and another with Y and Z. Whichever it takes, one of those two becomes Z. A cell that sees both cannot be Z.</source>
        <translation>Finde eine Zelle mit zwei Kandidaten, X und Y, die eine Zelle mit X und Z und eine weitere mit Y und Z sieht. Welchen sie auch bekommt, eine der beiden wird Z. Eine Zelle, die beide sieht, kann nicht Z sein.</translation>
    </message>
    <message>
        <source>Find a box whose places for a digit lie in one row and one column. If the digit is not in that row, it is in that column. Joined to a line with two places for the digit, this works like a skyscraper.</source>
        <translation>Finde einen Block, dessen Plätze für eine Ziffer in einer Zeile und einer Spalte liegen. Steht die Ziffer nicht in dieser Zeile, steht sie in dieser Spalte. Zusammen mit einer Linie, die zwei Plätze für die Ziffer hat, wirkt das wie ein Skyscraper.</translation>
    </message>
    <message>
        <source>Cells that share a box and a line can act as one place for a digit. With such a group as one of its ends, a skyscraper or kite works as before.</source>
        <translation>Zellen im selben Block und in derselben Linie können als ein einziger Platz für eine Ziffer gelten. Mit einer solchen Gruppe als Ende funktioniert ein Skyscraper oder Kite wie zuvor.</translation>
    </message>
    <message>
        <source>This is an XY-Wing whose middle cell may also be Z. One of the three cells is then Z, so a cell that sees all three cannot be.</source>
        <translation>Das ist ein XY-Wing, dessen mittlere Zelle auch Z sein kann. Eine der drei Zellen ist dann Z, also kann eine Zelle, die alle drei sieht, es nicht sein.</translation>
    </message>
    <message>
        <source>Four cells in two rows, two columns and two boxes cannot hold just two digits: you could swap them, and get a second solution. So one of the four must take some other digit.</source>
        <translation>Vier Zellen in zwei Zeilen, zwei Spalten und zwei Blöcken können nicht nur zwei Ziffern enthalten: Du könntest sie tauschen und bekämst eine zweite Lösung. Also muss eine der vier eine andere Ziffer bekommen.</translation>
    </message>
    <message>
        <source>If four cells of a row, column or box have only four candidates between them, they use all four. No other cell there can have those digits.</source>
        <translation>Haben vier Zellen einer Zeile, einer Spalte oder eines Blocks zusammen nur vier Kandidaten, verbrauchen sie alle vier. Keine andere Zelle dort kann diese Ziffern enthalten.</translation>
    </message>
    <message>
        <source>This is an X-Wing with four rows. If their places for a digit all lie in four columns, the other cells of those columns cannot have it.</source>
        <translation>Das ist ein X-Wing mit vier Zeilen. Liegen ihre Plätze für eine Ziffer alle in vier Spalten, können die übrigen Zellen dieser Spalten sie nicht haben.</translation>
    </message>
    <message>
        <source>If four digits have only four cells between them in a row, column or box, they fill those cells. Any other candidates in the four cells are ruled out.</source>
        <translation>Haben vier Ziffern in einer Zeile, einer Spalte oder einem Block zusammen nur vier Zellen, füllen sie diese. Alle anderen Kandidaten in den vier Zellen sind ausgeschlossen.</translation>
    </message>
    <message>
        <source>Find three cells of one row, column or box with four candidates between them, and a cell with just two of those. If it takes the first, the three must use all the rest. Either way the second digit is among the four cells.</source>
        <translation>Finde drei Zellen einer Zeile, einer Spalte oder eines Blocks mit zusammen vier Kandidaten und eine Zelle mit nur zweien davon. Bekommt sie den ersten, müssen die drei alle übrigen verbrauchen. So oder so steht die zweite Ziffer in einer der vier Zellen.</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, and each candidate two places in each row, column and box, there would be two solutions or none. The one extra candidate that prevents this must be true.</source>
        <translation>Hätte jede leere Zelle zwei Kandidaten und jeder Kandidat zwei Plätze in jeder Zeile, jeder Spalte und jedem Block, gäbe es zwei Lösungen oder keine. Der eine zusätzliche Kandidat, der das verhindert, muss stimmen.</translation>
    </message>
    <message>
        <source>Follow one digit. Where it has two places, ruling out one forces the other; that rules out every place that it sees; and so on. If the first place is wrong the last is right, so a cell that sees both cannot have the digit.</source>
        <translation>Verfolge eine Ziffer. Wo sie zwei Plätze hat, erzwingt der Ausschluss des einen den anderen; der schließt jeden Platz aus, den er sieht, und so weiter. Ist der erste Platz falsch, ist der letzte richtig, also kann eine Zelle, die beide sieht, die Ziffer nicht haben.</translation>
    </message>
    <message>
        <source>This is a WXYZ-Wing with one more cell: four cells with five candidates between them, and a cell with just two of those.</source>
        <translation>Das ist ein WXYZ-Wing mit einer Zelle mehr: vier Zellen mit zusammen fünf Kandidaten und eine Zelle mit nur zweien davon.</translation>
    </message>
    <message>
        <source>Go from one cell with two candidates to the next. If the first is not some digit, each forces the next, until the last is that digit. A cell that sees both ends cannot have it.</source>
        <translation>Geh von einer Zelle mit zwei Kandidaten zur nächsten. Enthält die erste eine bestimmte Ziffer nicht, erzwingt jede die nächste, bis die letzte diese Ziffer enthält. Eine Zelle, die beide Enden sieht, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>Suppose that a candidate is false. That forces another, which rules out a third, and so on, through cells and digits alike. The first or the last must be true, so whatever clashes with both is false.</source>
        <translation>Nimm an, ein Kandidat sei falsch. Das erzwingt einen anderen, der einen dritten ausschließt, und so weiter, über Zellen wie über Ziffern. Der erste oder der letzte muss stimmen, also ist alles falsch, was beiden widerspricht.</translation>
    </message>
    <message>
        <source>Suppose that a digit goes in some cell, and follow that digit alone. If some row, column or box is left with no place for it, the supposition was wrong.</source>
        <translation>Nimm an, eine Ziffer stehe in einer bestimmten Zelle, und verfolge nur diese Ziffer. Bleibt in einer Zeile, einer Spalte oder einem Block kein Platz für sie, war die Annahme falsch.</translation>
    </message>
    <message>
        <source>Try each candidate of one cell, and follow a chain from each. One of them is right, so whatever they all lead to is certain.</source>
        <translation>Probiere jeden Kandidaten einer Zelle und folge von jedem aus einer Kette. Einer davon stimmt, also ist sicher, wozu sie alle führen.</translation>
    </message>
    <message>
        <source>Try each place for a digit in one row, column or box, and follow a chain from each. One of them is right, so whatever they all lead to is certain.</source>
        <translation>Probiere jeden Platz einer Ziffer in einer Zeile, einer Spalte oder einem Block und folge von jedem aus einer Kette. Einer davon stimmt, also ist sicher, wozu sie alle führen.</translation>
    </message>
    <message>
        <source>Suppose that a candidate is true, and fill in every single that follows. If a cell is left with no digit, or a digit with no place, the candidate was false.</source>
        <translation>Nimm an, ein Kandidat stimme, und trage jeden Single ein, der daraus folgt. Bleibt eine Zelle ohne Ziffer oder eine Ziffer ohne Platz, war der Kandidat falsch.</translation>
    </message>
    <message>
        <source>When a supposition leads to no dead end by itself, make a second choice within it, and try every option. If they all fail, the first supposition was false.</source>
        <translation>Führt eine Annahme allein zu keinem Widerspruch, triff innerhalb von ihr eine zweite Wahl und probiere jede Möglichkeit. Scheitern alle, war die erste Annahme falsch.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Write %1 in %2.</source>
        <translation>Trage %1 in %2 ein.</translation>
    </message>
    <message>
        <source>Rule out %1 in %2.</source>
        <translation>Streiche %1 in %2.</translation>
    </message>
    <message>
        <source>The cage of %1 adds up to %2.</source>
        <translation>Der Käfig aus %1 hat die Summe %2.</translation>
    </message>
    <message>
        <source>The digits of %1 add up to %2.</source>
        <translation>Die Ziffern in %1 ergeben zusammen %2.</translation>
    </message>
    <message>
        <source>The cages that lie wholly or mostly in there add up to %1. They miss %2, and they stick out at %3. So the part that they miss, less the part that sticks out, is %4.</source>
        <translation>Die Käfige, die ganz oder größtenteils darin liegen, ergeben %1. Sie lassen %2 aus und ragen bei %3 hinaus. Der ausgelassene Teil minus den hinausragenden ist also %4.</translation>
    </message>
    <message>
        <source>The cages that lie wholly in there add up to %1, which leaves %2 for %3.</source>
        <translation>Die Käfige, die ganz darin liegen, ergeben %1; für %3 bleibt also %2.</translation>
    </message>
    <message>
        <source>The cages that cover them add up to %1. The extra %2 must be where they stick out, in %3.</source>
        <translation>Die Käfige, die sie abdecken, ergeben %1. Der Überschuss von %2 muss dort liegen, wo sie hinausragen, in %3.</translation>
    </message>
    <message>
        <source>With the digits that are already there, that leaves %1 for %2.</source>
        <translation>Mit den schon vorhandenen Ziffern bleibt %1 für %2.</translation>
    </message>
    <message>
        <source>Every way to make that uses the digit %1, so %2 is %1. No cell that sees all of those can be %1.</source>
        <translation>Jede Kombination dafür enthält die Ziffer %1, also ist %2 eine %1. Keine Zelle, die sie alle sieht, kann eine %1 sein.</translation>
    </message>
    <message>
        <source>Some ways to make that would use up digits that are needed in %1, so they will not do.</source>
        <translation>Manche Kombinationen dafür würden Ziffern verbrauchen, die in %1 gebraucht werden, und scheiden daher aus.</translation>
    </message>
    <message>
        <source>The digits that are already there leave %1 for the empty cells.</source>
        <translation>Die schon vorhandenen Ziffern lassen %1 für die leeren Zellen übrig.</translation>
    </message>
    <message>
        <source>Some candidates cannot make that total, whichever candidates the other cells take.</source>
        <translation>Mit manchen Kandidaten ist diese Summe nicht möglich, egal welche die anderen Zellen bekommen.</translation>
    </message>
    <message>
        <source>That leaves only %1. A candidate that cannot be part of that is ruled out.</source>
        <translation>Damit bleibt nur %1. Ein Kandidat, der nicht dazugehören kann, ist ausgeschlossen.</translation>
    </message>
    <message>
        <source>Look at the ways to make %1 in the cage at %2.</source>
        <translation>Schau, wie sich %1 im Käfig bei %2 bilden lässt.</translation>
    </message>
    <message>
        <source>Add up the cages in %1.</source>
        <translation>Addiere die Käfige in %1.</translation>
    </message>
    <message>
        <source>Those cells must include the digit %1, because %2 has no other place for it.</source>
        <comment>%2 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>Diese Zellen müssen die Ziffer %1 enthalten, denn in %2 gibt es keinen anderen Platz für sie.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Full House</translation>
    </message>
    <message>
        <source>Hidden Single</source>
        <translation>Hidden Single</translation>
    </message>
    <message>
        <source>Naked Single</source>
        <translation>Naked Single</translation>
    </message>
    <message>
        <source>Cage Combinations</source>
        <translation>Käfigkombinationen</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>45er-Regel</translation>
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
        <translation>Gemeinsamer Nachbar</translation>
    </message>
    <message>
        <source>Cage Pointing</source>
        <translation>Käfig-Pointing</translation>
    </message>
    <message>
        <source>Naked Pair</source>
        <translation>Naked Pair</translation>
    </message>
    <message>
        <source>Hidden Pair</source>
        <translation>Hidden Pair</translation>
    </message>
    <message>
        <source>Naked Triple</source>
        <translation>Naked Triple</translation>
    </message>
    <message>
        <source>Hidden Triple</source>
        <translation>Hidden Triple</translation>
    </message>
    <message>
        <source>Law of Leftovers</source>
        <translation>Law of Leftovers</translation>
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
        <translation>Käfigkonflikt</translation>
    </message>
    <message>
        <source>Innies and Outies</source>
        <translation>Innies und Outies</translation>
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
        <translation>Skyscraper</translation>
    </message>
    <message>
        <source>Two-String Kite</source>
        <translation>Two-String Kite</translation>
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
        <translation>Empty Rectangle</translation>
    </message>
    <message>
        <source>Grouped Turbot Fish</source>
        <translation>Grouped Turbot Fish</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>Unique Rectangle</source>
        <translation>Unique Rectangle</translation>
    </message>
    <message>
        <source>Naked Quad</source>
        <translation>Naked Quad</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>Hidden Quad</source>
        <translation>Hidden Quad</translation>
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
        <translation>X-Chain</translation>
    </message>
    <message>
        <source>VWXYZ-Wing</source>
        <translation>VWXYZ-Wing</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XY-Chain</translation>
    </message>
    <message>
        <source>Alternating Chain</source>
        <translation>Alternating Chain</translation>
    </message>
    <message>
        <source>Digit Forcing Chain</source>
        <translation>Digit Forcing Chain</translation>
    </message>
    <message>
        <source>Cell Forcing Chain</source>
        <translation>Cell Forcing Chain</translation>
    </message>
    <message>
        <source>Unit Forcing Chain</source>
        <translation>Unit Forcing Chain</translation>
    </message>
    <message>
        <source>Forcing Net</source>
        <translation>Forcing Net</translation>
    </message>
    <message>
        <source>Nested Forcing Net</source>
        <translation>Nested Forcing Net</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Evil</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>Teuflisch</translation>
    </message>
    <message>
        <source>%1 is already in this cage.</source>
        <translation>Die %1 steht schon in diesem Käfig.</translation>
    </message>
    <message>
        <source>%1 is already in %2.</source>
        <translation>Die %1 steht schon in %2.</translation>
    </message>
    <message>
        <source>This is the solution. Undo takes it back.</source>
        <translation>Das ist die Lösung. „Rückgängig“ nimmt sie zurück.</translation>
    </message>
    <message>
        <source>This is one of several solutions. Undo takes it back.</source>
        <translation>Das ist eine von mehreren Lösungen. „Rückgängig“ nimmt sie zurück.</translation>
    </message>
    <message>
        <source>This puzzle has no solution: the %1 in %2 is repeated.</source>
        <translation>Dieses Rätsel hat keine Lösung: Die %1 in %2 kommt doppelt vor.</translation>
    </message>
    <message>
        <source>This puzzle has no solution: the cage at %1 cannot make its sum.</source>
        <translation>Dieses Rätsel hat keine Lösung: Der Käfig bei %1 kann seine Summe nicht erreichen.</translation>
    </message>
    <message>
        <source>This puzzle is too open for Parlor to tell quickly whether it has one solution.</source>
        <translation>Dieses Rätsel ist zu offen, als dass Parlor schnell sagen könnte, ob es genau eine Lösung hat.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, though no given repeats.</source>
        <translation>Dieses Rätsel hat keine Lösung, obwohl keine Vorgabe doppelt vorkommt.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so logic alone cannot finish it.</source>
        <translation>Dieses Rätsel hat mehrere Lösungen und ist daher mit Logik allein nicht zu lösen.</translation>
    </message>
    <message>
        <source>The puzzle has no solution.</source>
        <translation>Das Rätsel hat keine Lösung.</translation>
    </message>
    <message>
        <source>The puzzle has several solutions.</source>
        <translation>Das Rätsel hat mehrere Lösungen.</translation>
    </message>
    <message>
        <source>The list of solved puzzles is damaged.</source>
        <translation>Die Liste der gelösten Rätsel ist beschädigt.</translation>
    </message>
    <message>
        <source>No Sudoku was found in this picture. It needs a whole 9×9 grid with printed digits.</source>
        <translation>In diesem Bild wurde kein Sudoku gefunden. Es braucht ein vollständiges 9×9-Gitter mit gedruckten Ziffern.</translation>
    </message>
    <message>
        <source>As it was read, the puzzle has no solution, so a digit may be wrong.</source>
        <translation>So wie es gelesen wurde, hat das Rätsel keine Lösung; vielleicht ist eine Ziffer falsch.</translation>
    </message>
    <message>
        <source>As it was read, the puzzle has several solutions, so a digit may be missing.</source>
        <translation>So wie es gelesen wurde, hat das Rätsel mehrere Lösungen; vielleicht fehlt eine Ziffer.</translation>
    </message>
    <message>
        <source>Check the %1 doubtful cells against the picture.</source>
        <translation>Vergleiche die %1 unsicheren Zellen mit dem Bild.</translation>
    </message>
    <message>
        <source>Check %1 against the picture.</source>
        <translation>Vergleiche %1 mit dem Bild.</translation>
    </message>
    <message>
        <source>Skipped %1 of %2 items. Line %3: %4</source>
        <translation>%1 von %2 Einträgen übersprungen. Zeile %3: %4</translation>
    </message>
    <message>
        <source>No different digits in those cells can add up to %1. Select all the cage&apos;s cells first.</source>
        <translation>Verschiedene Ziffern in diesen Zellen können nicht %1 ergeben. Wähle zuerst alle Zellen des Käfigs aus.</translation>
    </message>
    <message>
        <source>A region has %1 cells, and you have selected %2.</source>
        <translation>Eine Region hat %1 Zellen, ausgewählt hast du %2.</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Ein Fehler</translation>
    </message>
    <message>
        <source>One of your digits in %1 is wrong.</source>
        <translation>Eine deiner Ziffern in %1 ist falsch.</translation>
    </message>
    <message>
        <source>The %1 in %2 clashes with nothing yet, but the puzzle cannot be finished with it there.</source>
        <translation>Die %1 in %2 widerspricht noch nichts, aber mit ihr lässt sich das Rätsel nicht lösen.</translation>
    </message>
    <message>
        <source>The %1 in %2 repeats the one in %3.</source>
        <translation>Die %1 in %2 wiederholt die in %3.</translation>
    </message>
    <message>
        <source>Erase %1.</source>
        <translation>Lösche %1.</translation>
    </message>
    <message>
        <source>A note in %1 was ruled out too soon.</source>
        <translation>Eine Notiz in %1 wurde zu früh gestrichen.</translation>
    </message>
    <message>
        <source>The digit that belongs in %1 is no longer among its notes.</source>
        <translation>Die Ziffer, die in %1 gehört, steht dort nicht mehr in den Notizen.</translation>
    </message>
    <message>
        <source>Put the note %1 back in %2.</source>
        <translation>Trage die Notiz %1 wieder in %2 ein.</translation>
    </message>
    <message>
        <source>A puzzle of the saved collection is damaged.</source>
        <translation>Ein Rätsel der gespeicherten Sammlung ist beschädigt.</translation>
    </message>
    <message>
        <source>A board can be from %1 to %2 cells wide, not %3.</source>
        <translation>Ein Brett kann %1 bis %2 Zellen breit sein, nicht %3.</translation>
    </message>
    <message>
        <source>Some cells belong to no region.</source>
        <translation>Einige Zellen gehören zu keiner Region.</translation>
    </message>
    <message>
        <source>The region of %1 should have %2 cells, but has %3.</source>
        <translation>Die Region von %1 sollte %2 Zellen haben, hat aber %3.</translation>
    </message>
    <message>
        <source>A cage lies outside the board.</source>
        <translation>Ein Käfig liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>The cage at %1 has %2 cells, more than there are digits.</source>
        <translation>Der Käfig bei %1 hat %2 Zellen, mehr als es Ziffern gibt.</translation>
    </message>
    <message>
        <source>Cell %1 is in two cages.</source>
        <translation>Die Zelle %1 liegt in zwei Käfigen.</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <comment>a Sudoku cell: row %1, column %2</comment>
        <translation>z%1s%2</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>der Region von %1</translation>
    </message>
    <message>
        <source>box %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>der fallenden Diagonale</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>der steigenden Diagonale</translation>
    </message>
    <message>
        <source>Solved: every cell has a digit that fits.</source>
        <translation>Gelöst: Jede Zelle hat eine passende Ziffer.</translation>
    </message>
    <message>
        <source>Every choice has failed, so there is no solution.</source>
        <translation>Jede Wahl ist gescheitert, es gibt also keine Lösung.</translation>
    </message>
    <message>
        <source>It takes the empty cells in order, tries 1 to 9 in each, and steps back at a dead end.</source>
        <translation>Das Verfahren nimmt die leeren Zellen der Reihe nach, probiert in jeder 1 bis 9 und geht in einer Sackgasse zurück.</translation>
    </message>
    <message>
        <source>It starts where there is least choice: in the row, column or box with the fewest open cells.</source>
        <translation>Das Verfahren beginnt, wo die Auswahl am kleinsten ist: in der Zeile, der Spalte oder dem Block mit den wenigsten offenen Zellen.</translation>
    </message>
    <message>
        <source>Dead end: nothing more fits in %1. Step back.</source>
        <translation>Sackgasse: In %1 passt nichts mehr. Ein Schritt zurück.</translation>
    </message>
    <message>
        <source>The next digit that fits in %1 is %2.</source>
        <translation>Die nächste Ziffer, die in %1 passt, ist %2.</translation>
    </message>
    <message>
        <source>The fewest open cells are in %1. Try %2 in %3.</source>
        <translation>Die wenigsten offenen Zellen liegen in %1. Probiere %2 in %3.</translation>
    </message>
    <message>
        <source>Digits placed</source>
        <translation>Gesetzte Ziffern</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>Schritte zurück</translation>
    </message>
    <message>
        <source>Cells open</source>
        <comment>how many cells are still empty</comment>
        <translation>Offene Zellen</translation>
    </message>
    <message>
        <source>Solved: no clashes are left.</source>
        <translation>Gelöst: Es gibt keine Konflikte mehr.</translation>
    </message>
    <message>
        <source>The givens allow no solution.</source>
        <translation>Die Vorgaben lassen keine Lösung zu.</translation>
    </message>
    <message>
        <source>Stalled: %1 generations have not got below %2 clashes. Hill-climbing cannot promise a solution.</source>
        <translation>Festgefahren: %1 Generationen kamen nicht unter %2 Konflikte. Hill-Climbing kann keine Lösung garantieren.</translation>
    </message>
    <message>
        <source>Each box is filled at random. A swap inside a box is kept unless it adds clashes.</source>
        <translation>Jeder Block wird zufällig gefüllt. Ein Tausch innerhalb eines Blocks bleibt, wenn er die Konflikte nicht vermehrt.</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 does no harm: kept.</source>
        <translation>Der Tausch von %1 und %2 schadet nicht: behalten.</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 would be worse: dropped.</source>
        <translation>Der Tausch von %1 und %2 wäre schlechter: verworfen.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Shakes</source>
        <comment>how often a stuck search was stirred at random</comment>
        <translation>Aufgeschüttelt</translation>
    </message>
    <message>
        <source>It writes an ordered grid, shuffles it, and erases what it can.</source>
        <translation>Das Verfahren schreibt ein geordnetes Gitter, mischt es und löscht, so viel es kann.</translation>
    </message>
    <message>
        <source>Done: a puzzle with %1 givens and one solution.</source>
        <translation>Fertig: ein Rätsel mit %1 Vorgaben und einer Lösung.</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Vertauschungen</translation>
    </message>
    <message>
        <source>Row %1 is 1 to 9, shifted by %2.</source>
        <translation>Zeile %1 ist 1 bis 9, um %2 verschoben.</translation>
    </message>
    <message>
        <source>Swap %1 and %2, which cross the same boxes.</source>
        <translation>Tausche %1 und %2, die durch dieselben Blöcke laufen.</translation>
    </message>
    <message>
        <source>Swap %1 cells of %2 with those of %3 that hold the same digits.</source>
        <translation>Tausche %1 Zellen in %2 mit denen in %3, die dieselben Ziffern enthalten.</translation>
    </message>
    <message>
        <source>Swap %1 and %2 in a ring of %3 cells that see one another.</source>
        <translation>Tausche %1 und %2 in einem Ring aus %3 Zellen, die einander sehen.</translation>
    </message>
    <message>
        <source>Erase %1: there is still one solution.</source>
        <translation>Lösche %1: Es bleibt bei einer Lösung.</translation>
    </message>
    <message>
        <source>Keep %1: without it there would be several solutions.</source>
        <translation>Behalte %1: Sonst gäbe es mehrere Lösungen.</translation>
    </message>
    <message>
        <source>Erased</source>
        <comment>a count of Sudoku digits</comment>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>a count of Sudoku digits</comment>
        <translation>Wieder eingesetzt</translation>
    </message>
    <message>
        <source>Swap every %1 with every %2.</source>
        <comment>%1 and %2 are digits</comment>
        <translation>Tausche jede %1 mit jeder %2.</translation>
    </message>
    <message>
        <source>There are more than %1 columns.</source>
        <translation>Es gibt mehr als %1 Spalten.</translation>
    </message>
    <message>
        <source>This is binary data, or text whose encoding must be named, such as UTF-16 without a byte order mark.</source>
        <translation>Das sind Binärdaten oder Text, dessen Kodierung angegeben werden muss, etwa UTF-16 ohne Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>This is too large: %1, and the limit is %2.</source>
        <translation>Das ist zu groß: %1, und die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>This is %1, which cannot be read here.</source>
        <comment>%1 is a kind of file with its article: a PDF</comment>
        <translation>Das ist %1 und lässt sich hier nicht lesen.</translation>
    </message>
    <message>
        <source>There is no encoding called %1.</source>
        <translation>Es gibt keine Kodierung namens %1.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, %1, lacks a character that was typed here.</source>
        <translation>Der Kodierung der Datei, %1, fehlt ein Zeichen, das hier eingegeben wurde.</translation>
    </message>
    <message>
        <source>This is another kind of file: its &quot;format&quot; should be &quot;%1&quot;.</source>
        <translation>Das ist eine andere Art von Datei: Ihr „format“ sollte „%1“ sein.</translation>
    </message>
    <message>
        <source>This was written by a newer Parlor, in format %1; this one reads up to %2.</source>
        <translation>Das wurde von einem neueren Parlor im Format %1 geschrieben; dieses liest bis Format %2.</translation>
    </message>
    <message>
        <source>an Excel workbook</source>
        <translation>eine Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>a Word document</source>
        <translation>ein Word-Dokument</translation>
    </message>
    <message>
        <source>an OpenDocument file</source>
        <translation>eine OpenDocument-Datei</translation>
    </message>
    <message>
        <source>a ZIP archive</source>
        <translation>ein ZIP-Archiv</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>ein PDF</translation>
    </message>
    <message>
        <source>an RTF document</source>
        <translation>ein RTF-Dokument</translation>
    </message>
    <message>
        <source>an old Excel or Word file</source>
        <translation>eine alte Excel- oder Word-Datei</translation>
    </message>
    <message>
        <source>a gzip archive</source>
        <translation>ein gzip-Archiv</translation>
    </message>
    <message>
        <source>a bzip2 archive</source>
        <translation>ein bzip2-Archiv</translation>
    </message>
    <message>
        <source>an xz archive</source>
        <translation>ein xz-Archiv</translation>
    </message>
    <message>
        <source>a Zstandard archive</source>
        <translation>ein Zstandard-Archiv</translation>
    </message>
    <message>
        <source>a 7-Zip archive</source>
        <translation>ein 7-Zip-Archiv</translation>
    </message>
    <message>
        <source>a RAR archive</source>
        <translation>ein RAR-Archiv</translation>
    </message>
    <message>
        <source>a tar archive</source>
        <translation>ein tar-Archiv</translation>
    </message>
    <message>
        <source>an SQLite database</source>
        <translation>eine SQLite-Datenbank</translation>
    </message>
    <message>
        <source>a Scid database</source>
        <translation>eine Scid-Datenbank</translation>
    </message>
    <message>
        <source>a program</source>
        <translation>ein Programm</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>ein PNG-Bild</translation>
    </message>
    <message>
        <source>a JPEG picture</source>
        <translation>ein JPEG-Bild</translation>
    </message>
    <message>
        <source>a GIF picture</source>
        <translation>ein GIF-Bild</translation>
    </message>
    <message>
        <source>a WebP picture</source>
        <translation>ein WebP-Bild</translation>
    </message>
    <message>
        <source>a TIFF picture</source>
        <translation>ein TIFF-Bild</translation>
    </message>
    <message>
        <source>a Photoshop picture</source>
        <translation>ein Photoshop-Bild</translation>
    </message>
    <message>
        <source>a HEIC photo</source>
        <translation>ein HEIC-Foto</translation>
    </message>
    <message>
        <source>an AVIF picture</source>
        <translation>ein AVIF-Bild</translation>
    </message>
    <message>
        <source>a video</source>
        <translation>ein Video</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>Brackets are nested deeper than the limit of %1.</source>
        <translation>Klammern sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>This object has too many keys: the limit is %1.</source>
        <translation>Dieses Objekt hat zu viele Schlüssel: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>There are too many values: the limit is %1.</source>
        <translation>Zu viele Werte: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>The text is cut off before its end.</source>
        <translation>Der Text bricht vor seinem Ende ab.</translation>
    </message>
    <message>
        <source>This is not valid JSON at %1.</source>
        <translation>Bei %1 ist das kein gültiges JSON.</translation>
    </message>
    <message>
        <source>A number in the JSON is too large.</source>
        <translation>Eine Zahl im JSON ist zu groß.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>„%1“ muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but the choices are %3.</source>
        <translation>„%1“ ist %2, zur Wahl stehen aber %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation>„%1“ muss Text sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a position, written [x, y].</source>
        <translation>„%1“ muss eine Position sein, geschrieben als [x, y].</translation>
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
            <numerusform>%1 Byte</numerusform>
            <numerusform>%1 Byte</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many lines: the limit is %1.</source>
        <translation>Zu viele Zeilen: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>A board has at most %1 rows.</source>
        <translation>Ein Brett hat höchstens %1 Zeilen.</translation>
    </message>
    <message>
        <source>There is no board in this text.</source>
        <translation>Dieser Text enthält kein Brett.</translation>
    </message>
    <message>
        <source>A board has at most %1 columns.</source>
        <translation>Ein Brett hat höchstens %1 Spalten.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>The title says %1, but the rows make %2. The file may be cut off.</source>
        <comment>both are sizes, such as 3x3</comment>
        <translation>Der Titel nennt %1, aber die Zeilen ergeben %2. Vielleicht ist die Datei abgeschnitten.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %2 cells, but the first row has %3.</source>
        <extracomment>Singular: &quot;Row %1 has %2 cell, but the first row has %3.&quot;</extracomment>
        <translation>
            <numerusform>Zeile %1 hat %2 Feld, die erste Zeile aber %3.</numerusform>
            <numerusform>Zeile %1 hat %2 Felder, die erste Zeile aber %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sides of a board are from %1 to %2, but this one is %3×%4.</source>
        <translation>Die Seiten eines Bretts sind %1 bis %2 Felder lang, dieses misst aber %3×%4.</translation>
    </message>
    <message>
        <source>A run on a %1×%2 board is from 1 to %3 long, not %4.</source>
        <translation>Eine Reihe auf einem %1×%2-Brett ist 1 bis %3 Felder lang, nicht %4.</translation>
    </message>
    <message>
        <source>This board is impossible: X has %1 and O has %2. X moves first and they take turns, so X has as many marks as O, or one more.</source>
        <translation>Dieses Brett ist unmöglich: X hat %1 und O hat %2. X beginnt, und gezogen wird abwechselnd, also hat X so viele Zeichen wie O oder eines mehr.</translation>
    </message>
    <message>
        <source>This board is impossible: both X and O have %1 in a row, but the game ends with the first such line.</source>
        <translation>Dieses Brett ist unmöglich: X und O haben beide %1 in einer Reihe, aber das Spiel endet mit der ersten solchen Reihe.</translation>
    </message>
    <message>
        <source>This board is impossible: %1 has %2 in a row, yet %3 has moved since.</source>
        <translation>Dieses Brett ist unmöglich: %1 hat %2 in einer Reihe, doch %3 hat danach noch gezogen.</translation>
    </message>
    <message>
        <source>This board is impossible: whichever mark came last, %1 had %2 in a row before it, and the game would have ended then.</source>
        <translation>Dieses Brett ist unmöglich: Welches Zeichen auch zuletzt kam, %1 hatte schon vorher %2 in einer Reihe, und das Spiel wäre da zu Ende gewesen.</translation>
    </message>
    <message>
        <source>The board should be %1×%2, but its rows make it %3×%4.</source>
        <translation>Das Brett sollte %1×%2 messen, aber seine Zeilen ergeben %3×%4.</translation>
    </message>
    <message>
        <source>One row of %1 cells does not make a square board. Put each row on its own line.</source>
        <translation>Eine Zeile mit %1 Feldern ergibt kein quadratisches Brett. Schreibe jede Brettzeile in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>%1 on %2 is not X, O or an empty cell (.).</source>
        <translation>%1 auf %2 ist weder X noch O noch ein leeres Feld (.).</translation>
    </message>
    <message numerus="yes">
        <source>A %1×%2 board has %3, but there are %4.</source>
        <extracomment>Singular: &quot;A %1×%2 board has %3, but there is %4.&quot;</extracomment>
        <translation>
            <numerusform>Ein %1×%2-Brett hat %3, vorhanden ist aber %4.</numerusform>
            <numerusform>Ein %1×%2-Brett hat %3, vorhanden sind aber %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cells</source>
        <extracomment>Singular: &quot;%1 cell&quot;</extracomment>
        <translation>
            <numerusform>%1 Feld</numerusform>
            <numerusform>%1 Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>It completes %1 in a row.</source>
        <translation>Das vollendet %1 in einer Reihe.</translation>
    </message>
    <message>
        <source>%1 can win on more than one cell, and you can block only one.</source>
        <translation>%1 kann auf mehr als einem Feld gewinnen, und du kannst nur eines blockieren.</translation>
    </message>
    <message>
        <source>Otherwise %1 plays there and has %2 in a row.</source>
        <translation>Sonst setzt %1 dorthin und hat %2 in einer Reihe.</translation>
    </message>
    <message>
        <source>It makes two threats at once, and %1 can block only one.</source>
        <translation>Das stellt zwei Drohungen zugleich auf, und %1 kann nur eine abwehren.</translation>
    </message>
    <message>
        <source>It starts a chain of %1 threats. %2 must block each, and the last is a double threat.</source>
        <translation>Das beginnt eine Kette von %1 Drohungen. %2 muss jede abwehren, und die letzte ist eine Doppeldrohung.</translation>
    </message>
    <message>
        <source>%1 has a winning attack from %2, and no move was found that stops it for good.</source>
        <translation>%1 hat von %2 aus einen Gewinnangriff, und es wurde kein Zug gefunden, der ihn dauerhaft stoppt.</translation>
    </message>
    <message>
        <source>%1 is ready to force a win from %2. This threat must be blocked first, and that spoils it.</source>
        <translation>%1 ist bereit, von %2 aus den Sieg zu erzwingen. Diese Drohung muss zuerst abgewehrt werden, und das vereitelt den Plan.</translation>
    </message>
    <message>
        <source>It stops %1 from making two threats at once on %2.</source>
        <translation>Das hindert %1 daran, auf %2 zwei Drohungen zugleich aufzustellen.</translation>
    </message>
    <message>
        <source>It breaks a chain of threats with which %1 would win, starting on %2.</source>
        <translation>Das durchbricht eine Kette von Drohungen, mit der %1 gewinnen würde, beginnend auf %2.</translation>
    </message>
    <message>
        <source>It threatens %1 in a row, so %2 must answer.</source>
        <translation>Das droht mit %1 in einer Reihe, also muss %2 reagieren.</translation>
    </message>
    <message>
        <source>Possible lines through it: %1 of yours to build, and %2 of %3&apos;s to spoil.</source>
        <translation>Mögliche Reihen durch dieses Feld: %1 von dir zum Ausbauen und %2 von %3 zum Stören.</translation>
    </message>
    <message>
        <source>It prepares a double threat, which %1 must prevent at once.</source>
        <translation>Das bereitet eine Doppeldrohung vor, die %1 sofort verhindern muss.</translation>
    </message>
    <message>
        <source>With perfect play it wins. Cells that do: %1 of %2.</source>
        <translation>Bei perfektem Spiel gewinnt das. Felder, die gewinnen: %1 von %2.</translation>
    </message>
    <message>
        <source>With perfect play it draws, and nothing wins. Cells that draw: %1 of %2.</source>
        <translation>Bei perfektem Spiel hält das remis, und nichts gewinnt. Felder, die remis halten: %1 von %2.</translation>
    </message>
    <message>
        <source>Against perfect play every cell loses.</source>
        <translation>Gegen perfektes Spiel verliert jedes Feld.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <comment>%1 is a cell: row 1, column 2</comment>
        <translation>Setze auf %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls</source>
        <extracomment>Singular: &quot;One roll&quot;</extracomment>
        <translation>
            <numerusform>Ein Wurf</numerusform>
            <numerusform>%1 Würfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pays back soonest, in %2 rolls: %3 of rolls end there, which earns %4 a roll on a cost of %5.</source>
        <extracomment>Singular: &quot;%1 pays back soonest, in %2 roll: %3 of rolls end there, which earns %4 a roll on a cost of %5.&quot;</extracomment>
        <translation>
            <numerusform>%1 macht sich am schnellsten bezahlt, nach %2 Wurf: %3 der Würfe enden dort, das bringt %4 je Wurf bei einem Preis von %5.</numerusform>
            <numerusform>%1 macht sich am schnellsten bezahlt, nach %2 Würfen: %3 der Würfe enden dort, das bringt %4 je Wurf bei einem Preis von %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best group is %1, in %2 rolls.</source>
        <extracomment>Singular: &quot;The best group is %1, in %2 roll.&quot;</extracomment>
        <translation>
            <numerusform>Die beste Gruppe ist %1, mit %2 Wurf.</numerusform>
            <numerusform>Die beste Gruppe ist %1, mit %2 Würfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 games</source>
        <extracomment>Singular: &quot;%1 of %2 game&quot;</extracomment>
        <translation>
            <numerusform>%1 von %2 Partie</numerusform>
            <numerusform>%1 von %2 Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine %1 failed. %2</source>
        <translation>Die Engine %1 ist ausgefallen. %2</translation>
    </message>
    <message>
        <source>It could not be started: %1</source>
        <translation>Sie ließ sich nicht starten: %1</translation>
    </message>
    <message>
        <source>It does not answer as a UCI engine does.</source>
        <translation>Sie antwortet nicht wie eine UCI-Engine.</translation>
    </message>
    <message>
        <source>It does not play Chess960.</source>
        <translation>Sie spielt kein Chess960.</translation>
    </message>
    <message>
        <source>It stopped answering.</source>
        <translation>Sie antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>It has quit or crashed.</source>
        <translation>Sie wurde beendet oder ist abgestürzt.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a heading made a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The file was not saved, since a game next to a changed one is damaged and would run into it. Export the game under another name.</source>
        <translation>Die Datei wurde nicht gespeichert, denn eine Partie neben einer geänderten ist beschädigt und würde mit ihr verschmelzen. Exportiere die Partie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>took a pawn</source>
        <translation>hat einen Bauern geschlagen</translation>
    </message>
    <message>
        <source>took a knight</source>
        <translation>hat einen Springer geschlagen</translation>
    </message>
    <message>
        <source>took a bishop</source>
        <translation>hat einen Läufer geschlagen</translation>
    </message>
    <message>
        <source>took a rook</source>
        <translation>hat einen Turm geschlagen</translation>
    </message>
    <message>
        <source>took a queen</source>
        <translation>hat eine Dame geschlagen</translation>
    </message>
    <message>
        <source>That is good too.</source>
        <translation>Das ist auch gut.</translation>
    </message>
    <message>
        <source>Try another move.</source>
        <translation>Versuch einen anderen Zug.</translation>
    </message>
    <message>
        <source>Right.</source>
        <comment>a correct answer</comment>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>These games name no players, so Parlor cannot tell which side was yours.</source>
        <translation>Diese Partien nennen keine Spieler, daher weiß Parlor nicht, welche Seite deine war.</translation>
    </message>
    <message numerus="yes">
        <source>Rolling %1 times</source>
        <extracomment>Singular: &quot;Rolling once&quot;</extracomment>
        <translation>
            <numerusform>Ein Wurf läuft</numerusform>
            <numerusform>%1 Würfe laufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 outputs</source>
        <extracomment>Singular: &quot;One output&quot;</extracomment>
        <translation>
            <numerusform>Eine Ausgabe</numerusform>
            <numerusform>%1 Ausgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls, mean %2</source>
        <extracomment>Singular: &quot;One roll&quot;</extracomment>
        <translation>
            <numerusform>Ein Wurf</numerusform>
            <numerusform>%1 Würfe, Mittel %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys in buckets %1 to %2 of %3</source>
        <translation>Schlüssel in den Buckets %1 bis %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 keys</source>
        <extracomment>Singular: &quot;%1 key&quot;</extracomment>
        <translation>
            <numerusform>%1 Schlüssel</numerusform>
            <numerusform>%1 Schlüssel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 buckets, room for %2</source>
        <extracomment>Singular: &quot;%1 bucket, room for %2&quot;</extracomment>
        <translation>
            <numerusform>%1 Bucket, Platz für %2</numerusform>
            <numerusform>%1 Buckets, Platz für %2</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The file is too large: %1, and the limit is %2.</source>
        <translation>Die Datei ist zu groß: %1, und die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>The input is too large: the limit is %1.</source>
        <translation>Die Eingabe ist zu groß: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>Der Ordner lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>This is not a BMP, PNG, JPEG, GIF, WebP, SVG, PBM or PGM picture.</source>
        <translation>Das ist kein Bild im Format BMP, PNG, JPEG, GIF, WebP, SVG, PBM oder PGM.</translation>
    </message>
    <message>
        <source>This picture needs Qt&apos;s image plugin for %1, which is not installed.</source>
        <translation>Dieses Bild braucht Qts Bild-Plugin für %1, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>The SVG is too large: the limit is %1 MiB.</source>
        <translation>Das SVG ist zu groß: Die Grenze liegt bei %1 MiB.</translation>
    </message>
    <message>
        <source>The picture&apos;s header is cut off or damaged, or states a size far past the limit of %1×%1.</source>
        <translation>Der Header des Bildes ist abgeschnitten oder beschädigt, oder er nennt eine Größe weit über der Grenze von %1×%1.</translation>
    </message>
    <message>
        <source>The picture is too large: %1×%2 pixels, and the limit is %3×%3.</source>
        <translation>Das Bild ist zu groß: %1×%2 Pixel, und die Grenze liegt bei %3×%3.</translation>
    </message>
    <message>
        <source>The picture is cut off: the file ends before its last pixel.</source>
        <translation>Das Bild ist abgeschnitten: Die Datei endet vor dem letzten Pixel.</translation>
    </message>
    <message>
        <source>The picture is cut off or damaged: its pixels cannot be decoded.</source>
        <translation>Das Bild ist abgeschnitten oder beschädigt: Seine Pixel lassen sich nicht dekodieren.</translation>
    </message>
    <message>
        <source>The picture cannot be encoded.</source>
        <translation>Das Bild lässt sich nicht kodieren.</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .bmp, unlike %1.</source>
        <translation>Der Name eines Bildes muss auf .png oder .bmp enden, anders als %1.</translation>
    </message>
    <message>
        <source>The file cannot be renamed.</source>
        <translation>Die Datei lässt sich nicht umbenennen.</translation>
    </message>
    <message>
        <source>This is no backup of a shelf, and no tab knows it as its own. To hear what is wrong with a game&apos;s file, open it from that game&apos;s tab.</source>
        <translation>Das ist keine Sicherung eines Regals, und kein Tab erkennt es als sein Format. Um zu erfahren, was an der Datei eines Spiels nicht stimmt, öffne sie im Tab dieses Spiels.</translation>
    </message>
    <message>
        <source>The drawing&apos;s name must end in .png, .svg or .pdf, unlike %1.</source>
        <translation>Der Name der Zeichnung muss auf .png, .svg oder .pdf enden, anders als %1.</translation>
    </message>
    <message>
        <source>A word for a maze has from 1 to %1 letters.</source>
        <translation>Ein Wort für ein Labyrinth hat 1 bis %1 Buchstaben.</translation>
    </message>
    <message>
        <source>Something went wrong: %1</source>
        <translation>Etwas ist schiefgegangen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 squares on %2×%3</source>
        <extracomment>Singular: &quot;%1 square on %2×%3&quot;</extracomment>
        <translation>
            <numerusform>%1 Feld auf %2×%3</numerusform>
            <numerusform>%1 Felder auf %2×%3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to go</source>
        <extracomment>Singular: &quot;%1 to go&quot;</extracomment>
        <translation>
            <numerusform>noch %1</numerusform>
            <numerusform>noch %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 squares visited</source>
        <extracomment>Singular: &quot;%1 of %2 square visited&quot;</extracomment>
        <translation>
            <numerusform>%1 von %2 Feld besucht</numerusform>
            <numerusform>%1 von %2 Feldern besucht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tours a rule and board</source>
        <extracomment>Singular: &quot;%1 tour a rule and board&quot;</extracomment>
        <translation>
            <numerusform>%1 Tour je Regel und Brett</numerusform>
            <numerusform>%1 Touren je Regel und Brett</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 squares</source>
        <extracomment>Singular: &quot;%1 of %2 square&quot;</extracomment>
        <translation>
            <numerusform>%1 von %2 Feld</numerusform>
            <numerusform>%1 von %2 Feldern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 codes fit</source>
        <extracomment>Singular: &quot;Only one code fits&quot;</extracomment>
        <translation>
            <numerusform>Nur ein Code passt</numerusform>
            <numerusform>%1 Codes passen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the picture was cancelled.</source>
        <translation>Das Lesen des Bildes wurde abgebrochen.</translation>
    </message>
    <message>
        <source>A scenario needs a grid for its map.</source>
        <translation>Ein Szenario braucht ein Raster als Karte.</translation>
    </message>
    <message numerus="yes">
        <source>%1 queries</source>
        <extracomment>Singular: &quot;%1 query&quot;</extracomment>
        <translation>
            <numerusform>%1 Anfrage</numerusform>
            <numerusform>%1 Anfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 give their published length. This is the longest.</source>
        <extracomment>Singular: &quot;%1 of %2 gives its published length. This is the longest.&quot;</extracomment>
        <translation>
            <numerusform>%2, davon ergibt %1 die veröffentlichte Länge. Dies ist die längste.</numerusform>
            <numerusform>%2, davon ergeben %1 die veröffentlichte Länge. Dies ist die längste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rooms</source>
        <extracomment>Singular: &quot;%1 room&quot;</extracomment>
        <translation>
            <numerusform>%1 Raum</numerusform>
            <numerusform>%1 Räume</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moves</source>
        <extracomment>Singular: &quot;One move&quot;</extracomment>
        <translation>
            <numerusform>Ein Zug</numerusform>
            <numerusform>%1 Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cells, %2 ms</source>
        <extracomment>Singular: &quot;%1 cell, %2 ms&quot;</extracomment>
        <translation>
            <numerusform>%1 Zelle, %2 ms</numerusform>
            <numerusform>%1 Zellen, %2 ms</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no mines to write yet: they are laid at the first click.</source>
        <translation>Es gibt noch keine Minen zu speichern: Sie werden erst beim ersten Klick gelegt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 mines left</source>
        <extracomment>Singular: &quot;%1 mine left&quot;</extracomment>
        <translation>
            <numerusform>Noch %1 Mine</numerusform>
            <numerusform>Noch %1 Minen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %3 mines</source>
        <extracomment>Singular: &quot;%1×%2, %3 mine&quot;</extracomment>
        <translation>
            <numerusform>%1×%2, %3 Mine</numerusform>
            <numerusform>%1×%2, %3 Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell is proved safe.</source>
        <translation>Dieses Feld ist nachweislich sicher.</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>Dieses Feld ist eine Mine.</translation>
    </message>
    <message>
        <source>That was a guess, with a risk of %1.</source>
        <translation>Das war geraten, mit einem Risiko von %1.</translation>
    </message>
    <message>
        <source>The collection %1 can no longer be read. %2 Your work on it is on the shelf.</source>
        <translation>Die Sammlung %1 lässt sich nicht mehr lesen. %2 Dein Stand dazu steht im Regal.</translation>
    </message>
    <message>
        <source>The collection&apos;s file, %1, is missing. Your work on it is on the shelf, and goes on when you open the file again.</source>
        <translation>Die Datei der Sammlung, %1, fehlt. Dein Stand dazu steht im Regal und wird fortgesetzt, wenn du die Datei wieder öffnest.</translation>
    </message>
    <message>
        <source>That game is no longer on the shelf.</source>
        <translation>Dieses Spiel steht nicht mehr im Regal.</translation>
    </message>
    <message numerus="yes">
        <source>Counting %1 queens</source>
        <extracomment>Singular: &quot;Counting %1 queen&quot;</extracomment>
        <translation>
            <numerusform>Zähle für %1 Dame</numerusform>
            <numerusform>Zähle für %1 Damen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 queens, %2 so far</source>
        <extracomment>Singular: &quot;%1 queen, %2 so far&quot;</extracomment>
        <translation>
            <numerusform>%1 Dame, bisher %2</numerusform>
            <numerusform>%1 Damen, bisher %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %1 queens</source>
        <extracomment>Singular: &quot;For %1 queen&quot;</extracomment>
        <translation>
            <numerusform>Für %1 Dame</numerusform>
            <numerusform>Für %1 Damen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in all, %2 distinct</source>
        <extracomment>Singular: &quot;%1 in all, %2 distinct&quot;</extracomment>
        <translation>
            <numerusform>%1 insgesamt, %2 verschiedene</numerusform>
            <numerusform>%1 insgesamt, %2 verschiedene</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to place</source>
        <extracomment>Singular: &quot;%1 to place&quot;</extracomment>
        <translation>
            <numerusform>Noch %1 zu setzen</numerusform>
            <numerusform>Noch %1 zu setzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs attack each other</source>
        <extracomment>Singular: &quot;Two queens attack each other&quot;</extracomment>
        <translation>
            <numerusform>Zwei Damen bedrohen sich</numerusform>
            <numerusform>%1 Paare bedrohen sich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 queens placed</source>
        <extracomment>Singular: &quot;%1 of %2 queen placed&quot;</extracomment>
        <translation>
            <numerusform>%1 von %2 Dame gesetzt</numerusform>
            <numerusform>%1 von %2 Damen gesetzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stage %1, %2, done, %3 stars</source>
        <extracomment>Singular: &quot;stage %1, %2, done, %3 star&quot;</extracomment>
        <translation>
            <numerusform>Etappe %1, %2, geschafft, %3 Stern</numerusform>
            <numerusform>Etappe %1, %2, geschafft, %3 Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 stages done, ★ %3</source>
        <extracomment>Singular: &quot;%1 of %2 stage done, ★ %3&quot;</extracomment>
        <translation>
            <numerusform>%1 von %2 Etappe geschafft, ★ %3</numerusform>
            <numerusform>%1 von %2 Etappen geschafft, ★ %3</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game called %1.</source>
        <translation>Es gibt kein Spiel namens %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 points, at length %2.</source>
        <extracomment>Singular: &quot;%1 point, at length %2.&quot;</extracomment>
        <translation>
            <numerusform>%1 Punkt, bei Länge %2.</numerusform>
            <numerusform>%1 Punkte, bei Länge %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Length %1 in %2 steps.</source>
        <extracomment>Singular: &quot;Length %1 in one step.&quot;</extracomment>
        <translation>
            <numerusform>Länge %1 in einem Schritt.</numerusform>
            <numerusform>Länge %1 in %2 Schritten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points</source>
        <extracomment>Singular: &quot;%1 point&quot;</extracomment>
        <translation>
            <numerusform>%1 Punkt</numerusform>
            <numerusform>%1 Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 steps</source>
        <extracomment>Singular: &quot;%1 step&quot;</extracomment>
        <translation>
            <numerusform>%1 Schritt</numerusform>
            <numerusform>%1 Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no longer in its file. Scan again.</source>
        <translation>%1 steht nicht mehr in seiner Datei. Scanne erneut.</translation>
    </message>
    <message>
        <source>There are no prices to export.</source>
        <translation>Es gibt keine Kurse zu exportieren.</translation>
    </message>
    <message numerus="yes">
        <source>%1 set-ups</source>
        <extracomment>Singular: &quot;%1 set-up&quot;</extracomment>
        <translation>
            <numerusform>%1 Setup</numerusform>
            <numerusform>%1 Setups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 symbols, an invented sample</source>
        <extracomment>Singular: &quot;In %1 symbol, an invented sample&quot;</extracomment>
        <translation>
            <numerusform>In %1 Symbol, erfundenes Beispiel</numerusform>
            <numerusform>In %1 Symbolen, erfundenes Beispiel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 symbols</source>
        <extracomment>Singular: &quot;In %1 symbol&quot;</extracomment>
        <translation>
            <numerusform>In %1 Symbol</numerusform>
            <numerusform>In %1 Symbolen</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no files in this folder.</source>
        <translation>In diesem Ordner sind keine Dateien.</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message numerus="yes">
        <source>%1 left</source>
        <extracomment>Singular: &quot;%1 left&quot;</extracomment>
        <translation>
            <numerusform>noch %1</numerusform>
            <numerusform>noch %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No tab knows this as its own. To hear what is wrong with it, paste it into its game&apos;s tab.</source>
        <translation>Kein Tab erkennt das als sein Format. Um zu erfahren, was daran nicht stimmt, füge es im Tab seines Spiels ein.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not %3.</source>
        <translation>%1 muss einer der Werte %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>--size must be WxH, with sides up to %1.</source>
        <translation>--size muss die Form WxH (Breite x Höhe) haben, mit Seiten bis %1.</translation>
    </message>
</context>
<context>
    <name>parlor::Autosave</name>
    <message>
        <source>%1 could not be read, and is left as it is. %2</source>
        <translation>%1 ließ sich nicht lesen und bleibt unverändert. %2</translation>
    </message>
    <message>
        <source>%1 could not go on where it was left. %2 What was saved stays on the shelf.</source>
        <translation>%1 ließ sich nicht an der letzten Stelle fortsetzen. %2 Das Gespeicherte bleibt im Regal.</translation>
    </message>
    <message>
        <source>Your moves are not being saved to %1. %2 The last save is whole, and you can play on.</source>
        <translation>Deine Züge werden nicht in %1 gespeichert. %2 Der letzte Spielstand ist unversehrt, und du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>The shelf could not be read. %1</source>
        <translation>Das Regal ließ sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>It is left as it is, so what you play now will not be saved.</source>
        <translation>Die Datei bleibt unverändert; was du jetzt spielst, wird also nicht gespeichert.</translation>
    </message>
    <message>
        <source>It is kept, whole, as %1.</source>
        <translation>Die Datei bleibt vollständig als %1 erhalten.</translation>
    </message>
</context>
<context>
    <name>parlor::Chart</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The left and right arrows read its values.</source>
        <translation>Die Pfeiltasten links und rechts lesen die Werte ab.</translation>
    </message>
</context>
<context>
    <name>parlor::Controls</name>
    <message>
        <source>Expanded</source>
        <translation>Ausgeklappt</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Eingeklappt</translation>
    </message>
</context>
<context>
    <name>parlor::GamePage</name>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Tagesaufgabe</translation>
    </message>
    <message>
        <source>%1 starts the next game</source>
        <translation>%1 startet das nächste Spiel</translation>
    </message>
    <message>
        <source>A new record</source>
        <translation>Neuer Rekord</translation>
    </message>
    <message>
        <source>It shows what is hidden, so this game now counts as helped.</source>
        <translation>Das zeigt Verborgenes, daher gilt dieses Spiel nun als mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>Weiter mit %1</translation>
    </message>
</context>
<context>
    <name>parlor::GridView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
</context>
<context>
    <name>parlor::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>parlor::MainWindow</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open it in %1</source>
        <translation>In „%1“ öffnen</translation>
    </message>
    <message>
        <source>You pasted a picture, which this tab does not read.</source>
        <translation>Du hast ein Bild eingefügt, aber dieser Tab liest keine Bilder.</translation>
    </message>
    <message>
        <source>The text will have this size when Parlor is next opened.</source>
        <translation>Der Text hat diese Größe ab dem nächsten Start von Parlor.</translation>
    </message>
</context>
<context>
    <name>parlor::PageFiles</name>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Bild wird gelesen</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>%1 holds a whole collection, so it stays as it is. Exported to %2.</source>
        <translation>%1 enthält eine ganze Sammlung und bleibt deshalb unverändert. Nach %2 exportiert.</translation>
    </message>
</context>
<context>
    <name>parlor::PlaybackBar</name>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>parlor::RasterView</name>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>zoom to fit</comment>
        <translation>Einpassen</translation>
    </message>
</context>
<context>
    <name>parlor::SolverWatch</name>
    <message>
        <source>Thinking</source>
        <translation>Denkt nach</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>parlor::TabPage</name>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Kept on the shelf.</source>
        <translation>Steht im Regal.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Copied as text.</source>
        <translation>Als Text kopiert.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>parlor::TabRail</name>
    <message>
        <source>Games and tools</source>
        <translation>Spiele und Werkzeuge</translation>
    </message>
</context>
<context>
    <name>parlor::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open in E&amp;ncoding</source>
        <translation>Mit &amp;Kodierung öffnen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export as &amp;PDF…</source>
        <translation>Als &amp;PDF exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western</source>
        <comment>a group of text encodings</comment>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>%1 (%2)…</source>
        <comment>a script and its encoding&apos;s name</comment>
        <translation>%1 (%2)…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>Brett &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>Brett &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Von vorn</translation>
    </message>
    <message>
        <source>&amp;Daily challenge</source>
        <translation>&amp;Tagesaufgabe</translation>
    </message>
    <message>
        <source>&amp;Bring back the previous game</source>
        <translation>Voriges Spiel &amp;zurückholen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>T&amp;ipp</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>T&amp;oday and the shelf</source>
        <translation>Heute und &amp;Regal</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>S&amp;ystemdesign</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>&amp;Textgröße</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Spr&amp;ache</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Bewegung reduzieren</translation>
    </message>
    <message>
        <source>So&amp;unds</source>
        <translation>T&amp;öne</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>&amp;Voriger Tab</translation>
    </message>
    <message>
        <source>&amp;Go to tab…</source>
        <translation>&amp;Gehe zu Tab…</translation>
    </message>
    <message>
        <source>One of the first nine games</source>
        <translation>Eines der ersten neun Spiele</translation>
    </message>
    <message>
        <source>The next control; arrows choose among a row of buttons</source>
        <translation>Nächstes Bedienelement; Pfeile wählen in einer Reihe von Schaltflächen</translation>
    </message>
    <message>
        <source>Sort a table by the current column</source>
        <translation>Tabelle nach der aktuellen Spalte sortieren</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Parlor will be in this language when it is next opened.</source>
        <translation>Parlor erscheint beim nächsten Start in dieser Sprache.</translation>
    </message>
    <message>
        <source>Model-translated, and not reviewed</source>
        <translation>Von einem Modell übersetzt, ungeprüft</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>&amp;Regeln und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Parlor</source>
        <translation>Über &amp;Parlor</translation>
    </message>
    <message>
        <source>This tab has no PDF. File ▸ Export lists what it can write.</source>
        <translation>Dieser Tab hat kein PDF. Datei ▸ Exportieren zeigt, was er schreiben kann.</translation>
    </message>
</context>
<context>
    <name>parlor::campus::Adapter</name>
    <message>
        <source>Rolling %L1 times</source>
        <translation>%L1 Würfe laufen</translation>
    </message>
</context>
<context>
    <name>parlor::campus::BoardView</name>
    <message>
        <source>Click here or press Space to roll.</source>
        <translation>Zum Würfeln hier klicken oder die Leertaste drücken.</translation>
    </message>
    <message>
        <source>Exact share of rolls</source>
        <translation>Exakter Anteil der Würfe</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Cost and rent</source>
        <translation>Preis und Miete</translation>
    </message>
    <message>
        <source>Income a roll</source>
        <translation>Ertrag je Wurf</translation>
    </message>
    <message>
        <source>Rolls to pay back</source>
        <translation>Würfe bis zur Deckung</translation>
    </message>
    <message>
        <source>Sent here, exactly</source>
        <translation>Hergeschickt, exakt</translation>
    </message>
    <message>
        <source>Just visiting</source>
        <translation>Nur zu Besuch</translation>
    </message>
    <message>
        <source>less</source>
        <translation>weniger</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>Campus board</source>
        <translation>Campus-Brett</translation>
    </message>
    <message>
        <source>the middle</source>
        <translation>die Mitte</translation>
    </message>
    <message>
        <source>%1, %2, cost %L3, rent %L4</source>
        <comment>a square&apos;s name, group and prices</comment>
        <translation>%1, %2, Preis %L3, Miete %L4</translation>
    </message>
    <message>
        <source>%1, with the token</source>
        <translation>%1, mit der Figur</translation>
    </message>
    <message>
        <source>Simulated share of rolls</source>
        <translation>Simulierter Anteil der Würfe</translation>
    </message>
</context>
<context>
    <name>parlor::campus::CardEditor</name>
    <message>
        <source>Deck</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Campus Mail</source>
        <translation>Campuspost</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Stay</source>
        <comment>what a card does to the token</comment>
        <translation>Stehen bleiben</translation>
    </message>
    <message>
        <source>Go to a square</source>
        <translation>Auf ein Feld</translation>
    </message>
    <message>
        <source>Go Home</source>
        <translation>Ab ins Wohnheim</translation>
    </message>
    <message>
        <source>Next shuttle</source>
        <translation>Nächstes Shuttle</translation>
    </message>
    <message>
        <source>Next utility</source>
        <translation>Nächster Versorger</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>what a card does to the token</comment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>A new card</source>
        <translation>Eine neue Karte</translation>
    </message>
</context>
<context>
    <name>parlor::campus::InvestmentTable</name>
    <message>
        <source>Table of squares</source>
        <translation>Tabelle der Felder</translation>
    </message>
    <message>
        <source>Table of groups</source>
        <translation>Tabelle der Gruppen</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>Landungen</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Ertrag</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Deckung</translation>
    </message>
</context>
<context>
    <name>parlor::campus::LandingChart</name>
    <message>
        <source>Chart of landings</source>
        <translation>Diagramm der Landungen</translation>
    </message>
    <message>
        <source>Landings: %L1
Rent: %L2</source>
        <translation>Landungen: %L1
Miete: %L2</translation>
    </message>
    <message>
        <source>Share of rolls</source>
        <translation>Anteil der Würfe</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Exakte Chancen</translation>
    </message>
</context>
<context>
    <name>parlor::campus::Page</name>
    <message>
        <source>Clear</source>
        <comment>forget the rolls</comment>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Use the standard board</source>
        <translation>Standardbrett verwenden</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Roll a million</source>
        <translation>1 Mio. Würfe</translation>
    </message>
    <message>
        <source>100 million</source>
        <translation>100 Mio.</translation>
    </message>
    <message>
        <source>Stay at Home</source>
        <comment>labels the choice of how long the stay is</comment>
        <translation>Im Wohnheim</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>a stay at Home</comment>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Long</source>
        <comment>a stay at Home</comment>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Long, roll again</source>
        <translation>Lang, neuer Wurf</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Exakte Chancen</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Ertrag</translation>
    </message>
    <message>
        <source>Edit the square</source>
        <translation>Feld bearbeiten</translation>
    </message>
    <message>
        <source>Edit the cards</source>
        <translation>Karten bearbeiten</translation>
    </message>
    <message>
        <source>Which squares are worth most? A token goes round the campus by two dice. A double rolls again, but the third in a turn sends it Home, as does Go Home. Contingency and Campus Mail cards may move it on.</source>
        <translation>Welche Felder sind am meisten wert? Eine Figur zieht mit zwei Würfeln um den Campus. Nach einem Pasch wird noch einmal gewürfelt, doch der dritte in einem Zug schickt sie ins Wohnheim, ebenso das Feld „Ab ins Wohnheim“. Die Karten „Zufall“ und „Campuspost“ können sie weiterschicken.</translation>
    </message>
    <message>
        <source>Each roll counts where the token comes to rest. Watch it, or roll millions at once, and compare the landings with the exact odds.</source>
        <translation>Jeder Wurf zählt dort, wo die Figur stehen bleibt. Sieh ihr zu oder würfle Millionen Mal auf einen Schlag, und vergleiche die Landungen mit den exakten Chancen.</translation>
    </message>
    <message>
        <source>With a short stay, a token that was sent Home leaves on its next roll. With a long one it needs a double, and leaves anyway on the third try; &quot;roll again&quot; lets that double roll again.</source>
        <translation>Bei kurzem Aufenthalt verlässt die Figur das Wohnheim mit dem nächsten Wurf. Bei langem braucht sie einen Pasch und geht spätestens beim dritten Versuch; bei „neuer Wurf“ wird nach diesem Pasch noch einmal gewürfelt.</translation>
    </message>
    <message>
        <source>Income is the rent times the chance of landing, for each roll of one other player. Payback is how many such rolls repay the cost. Edit names, prices and cards, and the figures follow.</source>
        <translation>Der Ertrag ist die Miete mal die Chance, dort zu landen, je Wurf eines Mitspielers. Die Deckung gibt an, nach wie vielen solchen Würfen der Preis wieder eingespielt ist. Ändere Namen, Preise und Karten, und die Zahlen ziehen nach.</translation>
    </message>
    <message>
        <source>Roll once</source>
        <translation>Einmal würfeln</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Feld wählen</translation>
    </message>
    <message>
        <source>Change the view</source>
        <translation>Ansicht wechseln</translation>
    </message>
    <message>
        <source>Run or pause the token</source>
        <translation>Figur starten oder anhalten</translation>
    </message>
    <message>
        <source>No rolls yet</source>
        <translation>Noch keine Würfe</translation>
    </message>
    <message>
        <source>The token is at %1</source>
        <translation>Die Figur steht auf %1</translation>
    </message>
    <message>
        <source>Within %L1 points of exact</source>
        <comment>percentage points</comment>
        <translation>Höchstens %L1 Punkte Abweichung</translation>
    </message>
    <message>
        <source>No square earns anything yet. Give them rents under Edit the square.</source>
        <translation>Noch bringt kein Feld etwas ein. Lege unter „Feld bearbeiten“ Mieten fest.</translation>
    </message>
    <message>
        <source>Odds and income</source>
        <translation>Chancen und Ertrag</translation>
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
        <translation>Name</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Adapter</name>
    <message>
        <source>The game is kept: try again, or pick another opponent.</source>
        <translation>Die Partie bleibt erhalten: Versuch es noch einmal oder wähle einen anderen Gegner.</translation>
    </message>
</context>
<context>
    <name>parlor::chess::AnalysisView</name>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
</context>
<context>
    <name>parlor::chess::BoardArea</name>
    <message>
        <source>Evaluation</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>White&apos;s lead in pawns</source>
        <translation>Vorteil von Weiß in Bauern</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>parlor::chess::BoardView</name>
    <message>
        <source>promote to knight</source>
        <translation>in Springer umwandeln</translation>
    </message>
    <message>
        <source>promote to bishop</source>
        <translation>in Läufer umwandeln</translation>
    </message>
    <message>
        <source>promote to rook</source>
        <translation>in Turm umwandeln</translation>
    </message>
    <message>
        <source>promote to queen</source>
        <translation>in Dame umwandeln</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a square</comment>
        <translation>leer</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>aufgenommen</translation>
    </message>
    <message>
        <source>possible move</source>
        <translation>möglicher Zug</translation>
    </message>
    <message>
        <source>in check</source>
        <translation>im Schach</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>letzter Zug</translation>
    </message>
    <message>
        <source>premove</source>
        <translation>Vorauszug</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>eingekreist</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>Pfeil nach %1</translation>
    </message>
    <message>
        <source>hanging</source>
        <comment>a piece that can be taken for nothing</comment>
        <translation>hängt</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>von %1 beherrscht</translation>
    </message>
    <message>
        <source>That does not get the king out of check.</source>
        <translation>Damit bleibt der König im Schach.</translation>
    </message>
    <message>
        <source>That would put the king in check.</source>
        <translation>Damit stünde der König im Schach.</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Coach</name>
    <message>
        <source>Looking for a good move</source>
        <translation>Suche einen guten Zug</translation>
    </message>
    <message>
        <source>Reviewing the game</source>
        <translation>Partie wird ausgewertet</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Remis bei bestem Spiel</translation>
    </message>
    <message>
        <source>%1 has mate in %2</source>
        <translation>%1 hat Matt in %2</translation>
    </message>
</context>
<context>
    <name>parlor::chess::CoachControls</name>
    <message>
        <source>Territory</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Evaluation bar</source>
        <translation>Bewertungsbalken</translation>
    </message>
    <message>
        <source>Threats and hanging pieces</source>
        <translation>Drohungen, hängende Figuren</translation>
    </message>
    <message>
        <source>Let me find the better moves</source>
        <translation>Bessere Züge selbst finden</translation>
    </message>
    <message>
        <source>Analyse with</source>
        <comment>a choice of engines follows</comment>
        <translation>Analyse mit</translation>
    </message>
    <message>
        <source>Engine for analysis</source>
        <translation>Engine für die Analyse</translation>
    </message>
    <message>
        <source>Parlor</source>
        <translation>Parlor</translation>
    </message>
    <message>
        <source>UCI engine</source>
        <translation>UCI-Engine</translation>
    </message>
    <message>
        <source>Engines and options…</source>
        <translation>Engines und Optionen…</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Display</name>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Click to place. %1 removes.</source>
        <translation>Klick setzt. %1 entfernt.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 · accuracy %2%</source>
        <translation>%1 · Genauigkeit %2&#xa0;%</translation>
    </message>
    <message>
        <source>From a game of yours</source>
        <translation>Aus einer deiner Partien</translation>
    </message>
    <message>
        <source>The daily puzzle, rated %1</source>
        <translation>Tagesaufgabe, Wertung %1</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Eine Aufgabe</translation>
    </message>
    <message>
        <source>A puzzle rated %1</source>
        <translation>Aufgabe mit Wertung %1</translation>
    </message>
    <message>
        <source>Practice, on a puzzle rated %1</source>
        <translation>Übung, Aufgabe mit Wertung %1</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>a correct answer</comment>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Right. Go on</source>
        <translation>Richtig. Weiter</translation>
    </message>
    <message>
        <source>Find White&apos;s move</source>
        <translation>Finde den Zug für Weiß</translation>
    </message>
    <message>
        <source>Find Black&apos;s move</source>
        <translation>Finde den Zug für Schwarz</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 am Zug</translation>
    </message>
    <message>
        <source>Not the latest position</source>
        <translation>Nicht die aktuelle Stellung</translation>
    </message>
    <message>
        <source>The engine failed</source>
        <translation>Engine ausgefallen</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>In a variation</source>
        <translation>In einer Variante</translation>
    </message>
    <message>
        <source>Any move starts a variation</source>
        <translation>Jeder Zug beginnt eine Variante</translation>
    </message>
    <message>
        <source>Moves left: %1</source>
        <translation>Züge übrig: %1</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>%1 beginnt</translation>
    </message>
    <message>
        <source>Check, by %1</source>
        <comment>%1 is a move</comment>
        <translation>Schach durch %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <comment>%1 is a move</comment>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before the first move</comment>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>parlor::chess::EditorPanel</name>
    <message>
        <source>White to move</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Schwarz am Zug</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Leeres Brett</translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>Grundstellung</translation>
    </message>
    <message>
        <source>Play this</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>parlor::chess::EngineDialog</name>
    <message>
        <source>The engine to play</source>
        <translation>Engine als Gegner</translation>
    </message>
    <message>
        <source>The engine for analysis</source>
        <translation>Engine für die Analyse</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Another program…</source>
        <translation>Anderes Programm…</translation>
    </message>
    <message>
        <source>Choose a UCI engine</source>
        <translation>UCI-Engine wählen</translation>
    </message>
    <message>
        <source>Use this engine</source>
        <translation>Diese Engine nutzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>No installed engine was found. Choose its program.</source>
        <translation>Keine installierte Engine gefunden. Wähle ihr Programm aus.</translation>
    </message>
    <message>
        <source>Asking it for its options…</source>
        <translation>Optionen werden abgefragt…</translation>
    </message>
</context>
<context>
    <name>parlor::chess::GameList</name>
    <message>
        <source>Search players, events, dates and openings</source>
        <translation>Spieler, Turniere, Daten und Eröffnungen suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Open game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Zurück zum Brett</translation>
    </message>
    <message>
        <source>Learn from my games</source>
        <translation>Aus meinen Partien lernen</translation>
    </message>
    <message>
        <source>Finds the mistakes of the player whom most of these games share, and makes puzzles of them</source>
        <translation>Findet die Fehler des Spielers, der in den meisten dieser Partien vorkommt, und macht Aufgaben daraus</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>No.</source>
        <comment>a game&apos;s number</comment>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Event</source>
        <comment>a tournament</comment>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>parlor::chess::GamePanel</name>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Zug eingeben</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun: where a move is typed</comment>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Brett drehen</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Letzter Zug</translation>
    </message>
</context>
<context>
    <name>parlor::chess::NoteControls</name>
    <message>
        <source>Mark the move</source>
        <translation>Zug bewerten</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Brillant</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Interessant</translation>
    </message>
    <message>
        <source>Dubious</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Who is better</source>
        <translation>Wer steht besser</translation>
    </message>
    <message>
        <source>White wins</source>
        <comment>has a winning position</comment>
        <translation>Weiß gewinnt</translation>
    </message>
    <message>
        <source>White, clearly</source>
        <translation>Weiß, deutlich</translation>
    </message>
    <message>
        <source>White, a little</source>
        <translation>Weiß, etwas</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>neither side is better</comment>
        <translation>Ausgeglichen</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Black, a little</source>
        <translation>Schwarz, etwas</translation>
    </message>
    <message>
        <source>Black, clearly</source>
        <translation>Schwarz, deutlich</translation>
    </message>
    <message>
        <source>Black wins</source>
        <comment>has a winning position</comment>
        <translation>Schwarz gewinnt</translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation>Hauptvariante</translation>
    </message>
    <message>
        <source>Delete line</source>
        <translation>Variante löschen</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Kommentar zu diesem Zug</translation>
    </message>
    <message>
        <source>Tags</source>
        <comment>of a PGN game</comment>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Tag</source>
        <comment>of a PGN game</comment>
        <translation>Tag</translation>
    </message>
    <message>
        <source>The tag&apos;s value</source>
        <translation>Wert des Tags</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Page</name>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Checkmate the other king. Click a piece and then its square, drag it, or type the move. Small squares and frames mark where the piece in hand may go. To castle, move the king two squares.</source>
        <translation>Setze den gegnerischen König matt. Klicke auf eine Figur und dann auf ihr Zielfeld, ziehe sie mit der Maus oder gib den Zug ein. Kleine Quadrate und Rahmen zeigen, wohin die aufgenommene Figur darf. Zum Rochieren ziehst du den König zwei Felder weit.</translation>
    </message>
    <message>
        <source>Stalemate, too few pieces to mate, five repetitions and 75 moves without a capture or a pawn move draw at once. After three repetitions or 50 such moves you may claim the draw.</source>
        <translation>Patt, zu wenig Material zum Mattsetzen, fünffache Stellungswiederholung und 75 Züge ohne Schlagen und ohne Bauernzug sind sofort remis. Nach dreifacher Wiederholung oder 50 solchen Zügen kannst du Remis fordern.</translation>
    </message>
    <message>
        <source>A side&apos;s territory is the squares that it attacks with more pieces than the other side. The Territory opponent plays to hold the most.</source>
        <translation>Das Gebiet einer Seite sind die Felder, die sie mit mehr Figuren angreift als die andere. Der Gegner „Gebiet“ spielt darauf, möglichst viele zu beherrschen.</translation>
    </message>
    <message>
        <source>Hint shows a good move and says why. Coach marks threats and analyses as you play. When the game is over, Review game charts it and marks the mistakes.</source>
        <translation>„Tipp“ zeigt einen guten Zug und begründet ihn. „Trainer“ markiert Drohungen und analysiert, während du spielst. Nach der Partie zeigt „Auswerten“ ihren Verlauf und markiert die Fehler.</translation>
    </message>
    <message>
        <source>Puzzles sets tactics at your rating or on a theme. The mistakes in your own games come back there too, at growing intervals.</source>
        <translation>„Aufgaben“ stellt dir Taktikaufgaben, passend zu deiner Wertung oder zu einem Motiv. Auch die Fehler aus deinen eigenen Partien kehren dort wieder, in wachsenden Abständen.</translation>
    </message>
    <message>
        <source>Moves that you take back are kept as variations. Open a PGN file to study its games, or paste a FEN to play from its position.</source>
        <translation>Zurückgenommene Züge bleiben als Varianten erhalten. Öffne eine PGN-Datei, um ihre Partien zu studieren, oder füge eine FEN ein, um aus ihrer Stellung zu spielen.</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Zug eingeben</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Pick up, put down</source>
        <translation>Aufnehmen, absetzen</translation>
    </message>
    <message>
        <source>Step through moves</source>
        <translation>Züge durchgehen</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Brett drehen</translation>
    </message>
    <message>
        <source>First and last move</source>
        <translation>Erster und letzter Zug</translation>
    </message>
    <message>
        <source>In a study, step through moves. Up or Down gives them to the cursor</source>
        <translation>Beim Nachspielen: Züge durchgehen. Auf oder Ab gibt die Tasten dem Cursor</translation>
    </message>
    <message>
        <source>Circle a square, or drag for an arrow</source>
        <translation>Feld einkreisen oder einen Pfeil ziehen</translation>
    </message>
    <message>
        <source>Choose what a pawn becomes</source>
        <translation>Umwandlungsfigur wählen</translation>
    </message>
    <message>
        <source>Put the piece back</source>
        <translation>Figur zurückstellen</translation>
    </message>
    <message>
        <source>In Set up, place a white or a black piece</source>
        <translation>Beim Aufbauen: weiße oder schwarze Figur setzen</translation>
    </message>
    <message>
        <source>In Set up, empty the square</source>
        <translation>Beim Aufbauen: Feld leeren</translation>
    </message>
    <message>
        <source>Copy the position as &amp;FEN</source>
        <translation>Stellung als &amp;FEN kopieren</translation>
    </message>
    <message>
        <source>Copied as FEN.</source>
        <translation>Als FEN kopiert.</translation>
    </message>
    <message>
        <source>Copy the game as P&amp;GN</source>
        <translation>Partie als P&amp;GN kopieren</translation>
    </message>
    <message>
        <source>Copied as PGN.</source>
        <translation>Als PGN kopiert.</translation>
    </message>
    <message>
        <source>Place the chosen piece</source>
        <translation>Gewählte Figur setzen</translation>
    </message>
    <message>
        <source>Place a white piece</source>
        <translation>Weiße Figur setzen</translation>
    </message>
    <message>
        <source>Place a black piece</source>
        <translation>Schwarze Figur setzen</translation>
    </message>
    <message>
        <source>Empty the square</source>
        <translation>Feld leeren</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Zurück zum Brett</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Partie wählen</translation>
    </message>
    <message>
        <source>Double-click one to study it</source>
        <translation>Doppelklick zum Nachspielen</translation>
    </message>
    <message>
        <source>This position can be played.</source>
        <translation>Diese Stellung ist spielbar.</translation>
    </message>
    <message>
        <source>Game as PGN</source>
        <translation>Partie als PGN</translation>
    </message>
    <message>
        <source>Position as text</source>
        <translation>Stellung als Text</translation>
    </message>
    <message>
        <source>Position as FEN</source>
        <translation>Stellung als FEN</translation>
    </message>
    <message>
        <source>All the games of the list as PGN</source>
        <translation>Alle Partien der Liste als PGN</translation>
    </message>
    <message>
        <source>Reading the games</source>
        <translation>Partien werden gelesen</translation>
    </message>
    <message>
        <source>Games that cannot be read: %1. The list marks them.</source>
        <translation>Nicht lesbare Partien: %1. Sie sind in der Liste markiert.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Territory, level %1</source>
        <translation>Gebiet, Stufe %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <comment>a rating</comment>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Chess960</translation>
    </message>
    <message>
        <source>End games</source>
        <translation>Endspiele</translation>
    </message>
    <message>
        <source>Other engine</source>
        <translation>Andere Engine</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Schach</translation>
    </message>
</context>
<context>
    <name>parlor::chess::PgnFile</name>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Saved to %1. Games in it: %L2.</source>
        <translation>In %1 gespeichert. Partien darin: %L2.</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so it stays as it is. Your version is saved as %2.</source>
        <translation>%1 wurde seit dem Öffnen auf dem Datenträger geändert und bleibt deshalb unberührt. Deine Fassung ist als %2 gespeichert.</translation>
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
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Offer draw</source>
        <translation>Remis bieten</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Review game</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Games in the file</source>
        <translation>Partien der Datei</translation>
    </message>
    <message>
        <source>Claim draw</source>
        <translation>Remis fordern</translation>
    </message>
    <message>
        <source>Accept draw</source>
        <translation>Remis annehmen</translation>
    </message>
    <message>
        <source>This takes effect with the next game.</source>
        <translation>Das gilt ab der nächsten Partie.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>UCI engine</source>
        <translation>UCI-Engine</translation>
    </message>
    <message>
        <source>Engine…</source>
        <translation>Engine…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Your match</source>
        <comment>an opponent as strong as you</comment>
        <translation>Ebenbürtig</translation>
    </message>
    <message>
        <source>About %1</source>
        <comment>%1 is a rating</comment>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Level %1, full strength</source>
        <translation>Stufe %1, volle Stärke</translation>
    </message>
    <message>
        <source>Level %1, about %2</source>
        <translation>Stufe %1, etwa %2</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>White or Black</comment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Play White</source>
        <translation>Mit Weiß</translation>
    </message>
    <message>
        <source>Play Black</source>
        <translation>Mit Schwarz</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Another clock…</source>
        <translation>Andere Zeit…</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Sekunden je Zug</translation>
    </message>
    <message>
        <source>Set the clock</source>
        <translation>Uhr stellen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>End games</source>
        <translation>Endspiele</translation>
    </message>
    <message>
        <source>960</source>
        <translation>960</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Chess960</translation>
    </message>
    <message>
        <source>Chess960: each new game shuffles the back ranks</source>
        <translation>Chess960: Jede neue Partie mischt die Grundreihen</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Aufbauen…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Voriger</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Voriger Fehler</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Show better</source>
        <translation>Besserer Zug</translation>
    </message>
</context>
<context>
    <name>parlor::chess::PlayerBar</name>
    <message>
        <source>Territory %1</source>
        <translation>Gebiet %1</translation>
    </message>
</context>
<context>
    <name>parlor::chess::PuzzleControls</name>
    <message>
        <source>Theme</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Zug zeigen</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Deine Fehler</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>today&apos;s puzzle</comment>
        <translation>Heute</translation>
    </message>
    <message>
        <source>What goes wrong most</source>
        <translation>Was am häufigsten schiefgeht</translation>
    </message>
    <message>
        <source>Puzzles from</source>
        <translation>Aufgaben aus</translation>
    </message>
    <message>
        <source>Your mistakes (%1)</source>
        <translation>Deine Fehler (%1)</translation>
    </message>
    <message>
        <source>Rated</source>
        <comment>puzzles of any theme that count for your rating</comment>
        <translation>Gewertet</translation>
    </message>
    <message>
        <source>Parlor&apos;s puzzles</source>
        <translation>Parlors Aufgaben</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Eingefügte Aufgaben</translation>
    </message>
</context>
<context>
    <name>parlor::chess::ReviewGuide</name>
    <message>
        <source>The game went %1. Find a better move.</source>
        <translation>In der Partie folgte %1. Finde einen besseren Zug.</translation>
    </message>
    <message>
        <source>Weighing your move</source>
        <translation>Dein Zug wird geprüft</translation>
    </message>
</context>
<context>
    <name>parlor::chess::ScoreSheet</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before the first move</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>Noch keine Züge</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Tutor</name>
    <message>
        <source>Reading the puzzles</source>
        <translation>Aufgaben werden gelesen</translation>
    </message>
    <message>
        <source>Puzzles in the file: %L1.</source>
        <translation>Aufgaben in der Datei: %L1.</translation>
    </message>
    <message>
        <source>Each time it is opened, %L1 of them are drawn to choose from.</source>
        <translation>Bei jedem Öffnen werden %L1 davon zur Auswahl gezogen.</translation>
    </message>
    <message>
        <source>Rows that cannot be read: %L1.</source>
        <translation>Nicht lesbare Zeilen: %L1.</translation>
    </message>
    <message>
        <source>There is no puzzle on that theme.</source>
        <translation>Zu diesem Motiv gibt es keine Aufgabe.</translation>
    </message>
    <message>
        <source>The mistakes in your finished games come back here as puzzles. For games that you played elsewhere, open their PGN file and choose Learn from my games.</source>
        <translation>Die Fehler aus deinen beendeten Partien kehren hier als Aufgaben wieder. Hast du anderswo gespielt, öffne die PGN-Datei und wähle „Aus meinen Partien lernen“.</translation>
    </message>
    <message>
        <source>None of your mistakes is due today.</source>
        <translation>Heute ist keiner deiner Fehler an der Reihe.</translation>
    </message>
    <message>
        <source>Looking for your mistakes</source>
        <translation>Suche deine Fehler</translation>
    </message>
    <message>
        <source>Games of %1 reviewed: %2.</source>
        <translation>Ausgewertete Partien von %1: %2.</translation>
    </message>
    <message>
        <source>At most %L1 are kept as puzzles at a time.</source>
        <translation>Höchstens %L1 werden gleichzeitig als Aufgaben aufbewahrt.</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Adapter</name>
    <message>
        <source>Working out the odds</source>
        <translation>Chancen werden berechnet</translation>
    </message>
</context>
<context>
    <name>parlor::dice::DiceField</name>
    <message>
        <source>Dice to roll</source>
        <translation>Würfel für den Wurf</translation>
    </message>
    <message>
        <source>Notations differ on this. Which do you mean? Parlor will remember, and Game ▸ Notation changes it.</source>
        <translation>Hier unterscheiden sich die Notationen. Welche meinst du? Parlor merkt es sich; ändern kannst du es unter Spiel ▸ Notation.</translation>
    </message>
</context>
<context>
    <name>parlor::dice::FairnessBox</name>
    <message>
        <source>Sides</source>
        <comment>how many faces the die has</comment>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Rolls of the real die</source>
        <translation>Würfe des echten Würfels</translation>
    </message>
    <message>
        <source>Type or paste its rolls: 3 6 1 4 …</source>
        <translation>Würfe eingeben oder einfügen: 3 6 1 4 …</translation>
    </message>
    <message>
        <source>The rolls</source>
        <translation>Die Würfe</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Rolls: %L1. Chi-square %L2, p = %L3.</source>
        <translation>Würfe: %L1. Chi-Quadrat %L2, p = %L3.</translation>
    </message>
</context>
<context>
    <name>parlor::dice::OddsView</name>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Chart of totals</source>
        <translation>Diagramm der Summen</translation>
    </message>
    <message>
        <source>Table of totals</source>
        <translation>Tabelle der Summen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Share of rolls</source>
        <translation>Anteil der Würfe</translation>
    </message>
    <message>
        <source>Rolled</source>
        <comment>the share of rolls that gave a total</comment>
        <translation>Gewürfelt</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>Exakte Chancen</translation>
    </message>
    <message>
        <source>Rolls</source>
        <comment>how many gave a total</comment>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>%1
exactly</source>
        <translation>%1
genau</translation>
    </message>
    <message>
        <source>%1
at least</source>
        <translation>%1
mindestens</translation>
    </message>
    <message>
        <source>%1
at most</source>
        <translation>%1
höchstens</translation>
    </message>
    <message>
        <source>Totals and odds</source>
        <translation>Summen und Chancen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Grafik</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Page</name>
    <message>
        <source>Clear the count</source>
        <translation>Zählung löschen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>verb</comment>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Zwei Würfel</translation>
    </message>
    <message>
        <source>× 100</source>
        <translation>× 100</translation>
    </message>
    <message>
        <source>× 10,000</source>
        <translation>× 10.000</translation>
    </message>
    <message>
        <source>× million</source>
        <translation>× 1 Mio.</translation>
    </message>
    <message>
        <source>Exact mean</source>
        <translation>Erwartungswert</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Is my die fair?</source>
        <translation>Ist mein Würfel fair?</translation>
    </message>
    <message>
        <source>Ask where they differ</source>
        <translation>Bei Unterschieden fragen</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notation</translation>
    </message>
    <message>
        <source>Roll two dice, or type any others. The bars show what you have rolled, and the line the exact odds.</source>
        <translation>Wirf zwei Würfel oder gib beliebige andere ein. Die Balken zeigen, was du gewürfelt hast, die Linie die exakten Chancen.</translation>
    </message>
    <message>
        <source>3d6+2 is three six-sided dice plus two. d% has a hundred sides, and 4dF are Fudge dice. Join dice and numbers with +, -, * and /, which rounds down, and with brackets.</source>
        <translation>3d6+2 sind drei sechsseitige Würfel plus zwei. d% hat hundert Seiten, und 4dF sind Fudge-Würfel. Verknüpfe Würfel und Zahlen mit +, -, * und /, das abrundet, sowie mit Klammern.</translation>
    </message>
    <message>
        <source>After the dice, in this order: r1 rerolls ones until they go, and ro&lt;=2 rerolls ones and twos once; ! adds another die for each top face, and !! adds it to the same die; kh3 and kl1 keep the highest or lowest, and dh1 and dl1 drop them; &gt;=8 counts the dice that reach 8.</source>
        <translation>Hinter den Würfeln, in dieser Reihenfolge: r1 würfelt Einsen neu, bis sie weg sind, ro&lt;=2 würfelt Einsen und Zweien einmal neu; ! fügt für jede höchste Augenzahl einen Würfel hinzu, !! addiert ihn zum selben Würfel; kh3 und kl1 behalten die höchsten oder niedrigsten, dh1 und dl1 streichen sie; &gt;=8 zählt die Würfel, die 8 erreichen.</translation>
    </message>
    <message>
        <source>A total can be compared: 1d20+5&gt;=15 is 1 or 0. Name a roll to use it twice, as in @a=1d20; (@a+5&gt;=15)*1d8+(@a=20)*1d8. 6x4d6kh3 is six rolls, and 2d6[fire] has a total of its own.</source>
        <translation>Eine Summe lässt sich vergleichen: 1d20+5&gt;=15 ist 1 oder 0. Benenne einen Wurf, um ihn zweimal zu verwenden, wie in @a=1d20; (@a+5&gt;=15)*1d8+(@a=20)*1d8. 6x4d6kh3 sind sechs Würfe, und 2d6[Feuer] hat eine eigene Summe.</translation>
    </message>
    <message>
        <source>Program runs AnyDice&apos;s language. Start from one of the examples.</source>
        <translation>„Programm“ führt die Sprache von AnyDice aus. Beginne mit einem der Beispiele.</translation>
    </message>
    <message>
        <source>To compare odds, open Compare, keep one expression on the chart, and type another.</source>
        <translation>Um Chancen zu vergleichen, öffne „Vergleichen“, behalte einen Ausdruck im Diagramm und gib einen anderen ein.</translation>
    </message>
    <message>
        <source>Type other dice</source>
        <translation>Andere Würfel eingeben</translation>
    </message>
    <message>
        <source>Roll 100, 10,000, a million</source>
        <translation>100, 10.000, 1 Mio. Würfe</translation>
    </message>
    <message>
        <source>Roll two dice</source>
        <translation>Zwei Würfel werfen</translation>
    </message>
    <message>
        <source>Leave the text; stop rolling</source>
        <translation>Text verlassen; Würfeln stoppen</translation>
    </message>
    <message>
        <source>Read the chart, once it has the focus</source>
        <translation>Diagramm ablesen, sobald es den Fokus hat</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>Neues Programm</translation>
    </message>
    <message>
        <source>Run at once</source>
        <translation>Sofort ausführen</translation>
    </message>
    <message>
        <source>Ready to roll</source>
        <translation>Bereit zum Würfeln</translation>
    </message>
    <message>
        <source>Rolled %1 times</source>
        <translation>%1-mal gewürfelt</translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <comment>%1 is the total</comment>
        <translation>%1 gewürfelt</translation>
    </message>
    <message>
        <source>No rolls yet</source>
        <translation>Noch keine Würfe</translation>
    </message>
</context>
<context>
    <name>parlor::dice::ProgramEditor</name>
    <message>
        <source>Program text</source>
        <translation>Programmtext</translation>
    </message>
</context>
<context>
    <name>parlor::dice::ProgramView</name>
    <message>
        <source>Roll this output</source>
        <translation>Diese Ausgabe würfeln</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Running the program</source>
        <translation>Programm läuft</translation>
    </message>
    <message>
        <source>%1
mean %2, deviation %3</source>
        <translation>%1
Mittel %2, Abweichung %3</translation>
    </message>
    <message>
        <source>%1 has no outcomes.</source>
        <translation>%1 hat keine Ergebnisse.</translation>
    </message>
    <message>
        <source>%1: rolled %2.</source>
        <translation>%1: %2 gewürfelt.</translation>
    </message>
</context>
<context>
    <name>parlor::dice::RollButtons</name>
    <message>
        <source>Start the roll afresh</source>
        <translation>Wurf neu beginnen</translation>
    </message>
    <message>
        <source>d%1</source>
        <comment>a die with %1 sides</comment>
        <translation>W%1</translation>
    </message>
    <message>
        <source>Add a d%1</source>
        <translation>Einen W%1 hinzufügen</translation>
    </message>
    <message>
        <source>Subtract one</source>
        <translation>Eins abziehen</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Eins addieren</translation>
    </message>
    <message>
        <source>Adv</source>
        <comment>short for Advantage</comment>
        <translation>Vt.</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Dis</source>
        <comment>short for Disadvantage</comment>
        <translation>Nt.</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Nachteil</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Shelves</name>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Keep on the chart</source>
        <translation>Im Diagramm behalten</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Click a roll to make it again.</source>
        <translation>Klicke auf einen Wurf, um ihn zu wiederholen.</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Name of the favourite</source>
        <translation>Name des Favoriten</translation>
    </message>
    <message>
        <source>Name these dice</source>
        <translation>Name für diese Würfel</translation>
    </message>
    <message>
        <source>Remove the selected favourite</source>
        <translation>Gewählten Favoriten entfernen</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>Zu den Favoriten</translation>
    </message>
    <message>
        <source>Named values</source>
        <translation>Benannte Werte</translation>
    </message>
    <message>
        <source>Names and their values</source>
        <translation>Namen und ihre Werte</translation>
    </message>
    <message>
        <source>str = 3, prof = 2</source>
        <translation>str = 3, prof = 2</translation>
    </message>
    <message>
        <source>Use one in any roll or favourite: 1d20+@str.</source>
        <translation>Nutzbar in jedem Wurf und Favoriten: 1d20+@str.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Take off the chart</source>
        <translation>Aus dem Diagramm nehmen</translation>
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
        <translation>%1, %2-mal
zuletzt %3</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Tray</name>
    <message>
        <source>Dice tray</source>
        <translation>Würfelschale</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a total and its label: 7 fire</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Not rolled yet</source>
        <translation>Noch nicht gewürfelt</translation>
    </message>
    <message>
        <source>%1: total %2</source>
        <translation>%1: Summe %2</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>rerolled</source>
        <translation>neu gewürfelt</translation>
    </message>
    <message>
        <source>success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>kritisch</translation>
    </message>
    <message>
        <source>fumble</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>counts %1</source>
        <comment>a die counts as the value %1</comment>
        <translation>zählt %1</translation>
    </message>
    <message>
        <source>explodes</source>
        <translation>explodiert</translation>
    </message>
    <message>
        <source>Click here or press Space to roll</source>
        <translation>Zum Würfeln hier klicken oder die Leertaste drücken</translation>
    </message>
</context>
<context>
    <name>parlor::hashmap::Board</name>
    <message>
        <source>Hash</source>
        <comment>the step that works out the hash</comment>
        <translation>Hashen</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Wachsen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Rotieren</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>Umfärben</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Earlier buckets</source>
        <translation>Vorige Buckets</translation>
    </message>
    <message>
        <source>Later buckets</source>
        <translation>Nächste Buckets</translation>
    </message>
    <message>
        <source>Tallest tree</source>
        <translation>Höchster Baum</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Letzter Schritt</translation>
    </message>
    <message>
        <source>Insert, find or delete a key to see the steps</source>
        <translation>Füge einen Schlüssel ein, suche oder lösche ihn, um die Schritte zu sehen</translation>
    </message>
    <message>
        <source>Two rules keep each tree shallow: no red key has a red child, and every way down passes the same number of black keys.</source>
        <translation>Zwei Regeln halten jeden Baum flach: Kein roter Schlüssel hat ein rotes Kind, und jeder Weg nach unten führt über gleich viele schwarze Schlüssel.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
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
        <translation>Buckets</translation>
    </message>
    <message>
        <source>keys: %1</source>
        <translation>Schlüssel: %1</translation>
    </message>
    <message>
        <source>bucket %1</source>
        <translation>Bucket %1</translation>
    </message>
</context>
<context>
    <name>parlor::hashmap::Page</name>
    <message>
        <source>Clear</source>
        <comment>empty the map</comment>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Sein Wert</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Type a key</source>
        <translation>Schlüssel eingeben</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Ein Wort dazu</translation>
    </message>
    <message>
        <source>Add ten</source>
        <translation>Zehn dazu</translation>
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
        <translation>Bytesumme (schwach)</translation>
    </message>
    <message>
        <source>First byte (weak)</source>
        <translation>1. Byte (schwach)</translation>
    </message>
    <message>
        <source>Length (weak)</source>
        <translation>Länge (schwach)</translation>
    </message>
    <message>
        <source>Always 0 (worst)</source>
        <translation>Immer 0 (miserabel)</translation>
    </message>
    <message>
        <source>k mod m (numbers)</source>
        <translation>k mod m (Zahlen)</translation>
    </message>
    <message>
        <source>m</source>
        <comment>the m of k mod m</comment>
        <translation>m</translation>
    </message>
    <message>
        <source>Buckets in use</source>
        <translation>Belegte Buckets</translation>
    </message>
    <message>
        <source>Most keys in a bucket</source>
        <translation>Schlüssel im vollsten Bucket</translation>
    </message>
    <message>
        <source>Levels of the tallest tree</source>
        <translation>Ebenen des höchsten Baums</translation>
    </message>
    <message>
        <source>Comparisons to find a key</source>
        <translation>Vergleiche je Suche</translation>
    </message>
    <message>
        <source>Files and capacity</source>
        <translation>Dateien und Kapazität</translation>
    </message>
    <message>
        <source>Load keys…</source>
        <translation>Schlüssel laden…</translation>
    </message>
    <message>
        <source>Load keys, one a line</source>
        <translation>Schlüssel laden, einer je Zeile</translation>
    </message>
    <message>
        <source>Room for</source>
        <comment>labels a number of keys</comment>
        <translation>Platz für</translation>
    </message>
    <message>
        <source>Reserve</source>
        <comment>a verb: make room</comment>
        <translation>Reservieren</translation>
    </message>
    <message>
        <source>A key&apos;s hash picks its bucket, and each bucket is a red-black tree. Insert, find or delete a key to watch every comparison, rotation and recolouring, with its reason.</source>
        <translation>Der Hash eines Schlüssels bestimmt seinen Bucket, und jeder Bucket ist ein Rot-Schwarz-Baum. Füge einen Schlüssel ein, suche oder lösche ihn, und verfolge jeden Vergleich, jede Rotation und jede Umfärbung samt Begründung.</translation>
    </message>
    <message>
        <source>lookup3 spreads keys so well that few trees have more than two. Choose a weak hash to crowd them: even with every key in one bucket, the tree&apos;s height grows only with the logarithm of their number.</source>
        <translation>lookup3 verteilt die Schlüssel so gut, dass nur wenige Bäume mehr als zwei haben. Wähle einen schwachen Hash, um sie zusammenzudrängen: Selbst wenn alle Schlüssel in einem Bucket liegen, wächst die Höhe des Baums nur mit dem Logarithmus ihrer Anzahl.</translation>
    </message>
    <message>
        <source>Open or paste text to load one key a line, with its value after a tab. With k mod m, type a whole list of numbers at once. Clear empties the map. Changing the hash places the same keys again, and starts Undo afresh.</source>
        <translation>Öffne Text oder füge ihn ein, um je Zeile einen Schlüssel zu laden, mit seinem Wert nach einem Tabulator. Bei k mod m kannst du eine ganze Zahlenliste auf einmal eingeben. „Leeren“ leert die Tabelle. Ein anderer Hash sortiert dieselben Schlüssel neu ein und setzt den Verlauf für „Rückgängig“ zurück.</translation>
    </message>
    <message>
        <source>Insert the typed key</source>
        <translation>Eingegebenen Schlüssel einfügen</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Step back and on</source>
        <translation>Schritt zurück und vor</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Choose a bucket; in the tree, go to a child or the parent</source>
        <translation>Bucket wählen; im Baum zum Kind oder Elternknoten</translation>
    </message>
    <message>
        <source>In the tree, delete the chosen key</source>
        <translation>Im Baum: gewählten Schlüssel löschen</translation>
    </message>
    <message>
        <source>Type a key first, or click one in the tree.</source>
        <translation>Gib zuerst einen Schlüssel ein oder klicke im Baum auf einen.</translation>
    </message>
    <message>
        <source>Placing the keys</source>
        <translation>Schlüssel werden einsortiert</translation>
    </message>
    <message>
        <source>Keys loaded: %1. Repeats left out: %2.</source>
        <translation>Geladene Schlüssel: %1. Ausgelassene Duplikate: %2.</translation>
    </message>
    <message>
        <source>Reading the keys</source>
        <translation>Schlüssel werden gelesen</translation>
    </message>
    <message>
        <source>Hash map</source>
        <translation>Hashtabelle</translation>
    </message>
</context>
<context>
    <name>parlor::hashmap::TreeView</name>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Bucket %1</source>
        <translation>Bucket %1</translation>
    </message>
    <message>
        <source>%1: %2, on level %3, hash %4</source>
        <comment>%1 is a key and %2 its colour</comment>
        <translation>%1: %2, auf Ebene %3, Hash %4</translation>
    </message>
    <message>
        <source>red</source>
        <comment>a node&apos;s colour</comment>
        <translation>rot</translation>
    </message>
    <message>
        <source>black</source>
        <comment>a node&apos;s colour</comment>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>This bucket is empty.</source>
        <translation>Dieser Bucket ist leer.</translation>
    </message>
    <message>
        <source>↑ Levels above: %1</source>
        <translation>↑ Ebenen darüber: %1</translation>
    </message>
</context>
<context>
    <name>parlor::knight::Building</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a kind of tour</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>a kind of tour</comment>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Start row</source>
        <translation>Startzeile</translation>
    </message>
    <message>
        <source>Start column</source>
        <translation>Startspalte</translation>
    </message>
    <message>
        <source>Count all tours</source>
        <translation>Alle Touren zählen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Look at a square</source>
        <translation>Feld ansehen</translation>
    </message>
    <message>
        <source>Zoom in, out, or to fit</source>
        <translation>Größer, kleiner, einpassen</translation>
    </message>
    <message>
        <source>Building the tour</source>
        <translation>Tour wird gebaut</translation>
    </message>
    <message>
        <source>No such tour</source>
        <translation>Keine solche Tour</translation>
    </message>
    <message>
        <source>Part of a tour</source>
        <translation>Teil einer Tour</translation>
    </message>
    <message>
        <source>A closed tour</source>
        <translation>Eine geschlossene Tour</translation>
    </message>
    <message>
        <source>A tour</source>
        <translation>Eine Tour</translation>
    </message>
    <message>
        <source>Counting tours</source>
        <translation>Touren werden gezählt</translation>
    </message>
    <message>
        <source>Closed tours on this board: %L1. Each counts once, whatever its start and direction.</source>
        <translation>Geschlossene Touren auf diesem Brett: %L1. Jede zählt einmal, unabhängig von Start und Richtung.</translation>
    </message>
    <message>
        <source>Tours on this board: %L1, from every start and in both directions.</source>
        <translation>Touren auf diesem Brett: %L1, von jedem Start aus und in beide Richtungen.</translation>
    </message>
    <message>
        <source>Numbered board</source>
        <translation>Nummeriertes Brett</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
</context>
<context>
    <name>parlor::knight::LargeView</name>
    <message>
        <source>Built tour</source>
        <translation>Gebaute Tour</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>square %L1</source>
        <translation>%L1. Feld</translation>
    </message>
</context>
<context>
    <name>parlor::knight::Page</name>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Visit every square once with a knight, which moves two squares one way and one across. Start anywhere. A closed tour must also end one move from its start.</source>
        <translation>Besuche jedes Feld genau einmal mit einem Springer, der zwei Felder geradeaus und eines zur Seite zieht. Beginne, wo du willst. Eine geschlossene Tour muss außerdem einen Zug vom Start entfernt enden.</translation>
    </message>
    <message>
        <source>Rings mark the squares within reach, and each free square shows how many moves lead on from it. Going to the lowest number is Warnsdorff&apos;s rule, and nearly always works. Click a visited square to go back to it.</source>
        <translation>Ringe markieren die erreichbaren Felder, und jedes freie Feld zeigt, wie viele Züge von ihm weiterführen. Auf die kleinste Zahl zu ziehen, ist die Warnsdorff-Regel und klappt fast immer. Klicke auf ein besuchtes Feld, um dorthin zurückzugehen.</translation>
    </message>
    <message>
        <source>Watch shows that rule and three others at work, and Trials charts how often each succeeds. Build makes a tour of any board up to 1000×1000 or says why there is none, and counts the tours of small boards.</source>
        <translation>„Zusehen“ zeigt diese Regel und drei weitere bei der Arbeit, „Tests“ zeigt, wie oft jede Erfolg hat. „Bauen“ erzeugt eine Tour für jedes Brett bis 1000×1000 oder sagt, warum es keine gibt, und zählt die Touren kleiner Bretter.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Feld wählen</translation>
    </message>
    <message>
        <source>Next one in reach</source>
        <translation>Nächstes erreichbares</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin ziehen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>In Build, zoom in, out, or to fit</source>
        <translation>Beim Bauen: größer, kleiner, einpassen</translation>
    </message>
    <message>
        <source>Finish from here</source>
        <translation>Ab hier vollenden</translation>
    </message>
    <message>
        <source>Searching for a tour</source>
        <translation>Suche eine Tour</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a kind of tour</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>a kind of tour</comment>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Count onward moves</source>
        <translation>Folgezüge zählen</translation>
    </message>
    <message>
        <source>Warn of dead ends</source>
        <translation>Vor Sackgassen warnen</translation>
    </message>
    <message>
        <source>Reading the tour</source>
        <translation>Tour wird gelesen</translation>
    </message>
    <message>
        <source>The knight cannot jump there. Rings mark the squares within reach.</source>
        <translation>Dorthin kann der Springer nicht. Ringe markieren die erreichbaren Felder.</translation>
    </message>
    <message>
        <source>Pick a start</source>
        <translation>Wähle den Start</translation>
    </message>
    <message>
        <source>Tour complete</source>
        <translation>Tour vollendet</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>Every square is visited, and the tour is closed: one more move leads home.</source>
        <translation>Jedes Feld ist besucht, und die Tour ist geschlossen: Ein weiterer Zug führt zum Start.</translation>
    </message>
    <message>
        <source>Every square is visited.</source>
        <translation>Jedes Feld ist besucht.</translation>
    </message>
    <message>
        <source>closed</source>
        <comment>a kind of tour, in a level&apos;s name</comment>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Springer</translation>
    </message>
</context>
<context>
    <name>parlor::knight::Trials</name>
    <message>
        <source>Tours</source>
        <translation>Touren</translation>
    </message>
    <message>
        <source>Smallest side</source>
        <translation>Kleinste Seite</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>Größte Seite</translation>
    </message>
    <message>
        <source>Look-ahead depth</source>
        <translation>Suchtiefe</translation>
    </message>
    <message>
        <source>Run trials</source>
        <translation>Tests starten</translation>
    </message>
    <message>
        <source>Each tour starts on a random square. On an odd board, nearly half of them have no tour.</source>
        <translation>Jede Tour beginnt auf einem zufälligen Feld. Auf einem ungeraden Brett gibt es von fast der Hälfte aus keine Tour.</translation>
    </message>
    <message>
        <source>Success rates</source>
        <translation>Erfolgsquoten</translation>
    </message>
    <message>
        <source>Success rates as a table</source>
        <translation>Erfolgsquoten als Tabelle</translation>
    </message>
    <message>
        <source>Read the chart</source>
        <translation>Diagramm ablesen</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a rule&apos;s name and a board&apos;s size</comment>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Tours completed</source>
        <translation>Vollendete Touren</translation>
    </message>
    <message>
        <source>Run the trials to see how often each rule completes a tour.</source>
        <translation>Starte die Tests, um zu sehen, wie oft jede Regel eine Tour vollendet.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Grafik</translation>
    </message>
</context>
<context>
    <name>parlor::knight::View</name>
    <message>
        <source>knight, square %1</source>
        <translation>Springer, %1. Feld</translation>
    </message>
    <message>
        <source>square %1</source>
        <translation>%1. Feld</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>erreichbar</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>%1, onward moves: %2</source>
        <translation>%1, Folgezüge: %2</translation>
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
        <translation>Vorausschau</translation>
    </message>
    <message>
        <source>Roth</source>
        <translation>Roth</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Walk board</source>
        <translation>Brett des Laufs</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Feld wählen</translation>
    </message>
    <message>
        <source>Run from there</source>
        <translation>Von dort starten</translation>
    </message>
    <message>
        <source>Measured on this board, in %L1 walks from random squares: %L2% finish at this depth, and %L3% with no look-ahead.</source>
        <translation>Gemessen auf diesem Brett, in %L1 Läufen von zufälligen Feldern: %L2&#xa0;% gelingen mit dieser Tiefe, %L3&#xa0;% ohne Vorausschau.</translation>
    </message>
    <message>
        <source>Tour complete</source>
        <translation>Tour vollendet</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Sackgasse</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::BoardView</name>
    <message>
        <source>Mastermind board</source>
        <translation>Mastermind-Brett</translation>
    </message>
    <message>
        <source>the code</source>
        <translation>der Code</translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>%1, peg %2</source>
        <translation>%1, Stift %2</translation>
    </message>
    <message>
        <source>no feedback</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Dein Code</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Der Code</translation>
    </message>
    <message>
        <source>Type digits only. That cost you no try.</source>
        <translation>Gib nur Ziffern ein. Das hat dich keinen Versuch gekostet.</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>pegs of feedback</comment>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White</source>
        <comment>pegs of feedback</comment>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb, on a button</comment>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Guess</source>
        <comment>a verb, on a button</comment>
        <translation>Raten</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::Page</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Coach me</source>
        <translation>Mit Trainer</translation>
    </message>
    <message>
        <source>Counts the codes that remain, and says when a guess went against earlier feedback</source>
        <translation>Zählt die übrigen Codes und meldet, wenn ein Versuch früheren Antworten widersprach</translation>
    </message>
    <message>
        <source>Check me</source>
        <translation>Prüf mich</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Dein Code</translation>
    </message>
    <message>
        <source>Finds a wrong answer of yours. The computer never uses it to guess.</source>
        <translation>Findet eine falsche Antwort von dir. Zum Raten nutzt der Computer den Code nie.</translation>
    </message>
    <message>
        <source>Break the hidden code. Each guess earns a black peg for every right digit in the right place, and a white peg for every right digit elsewhere. A digit earns only as many pegs as the code has copies of it.</source>
        <translation>Knacke den verdeckten Code. Jeder Versuch bringt einen schwarzen Stift für jede richtige Ziffer am richtigen Platz und einen weißen für jede richtige Ziffer am falschen. Eine Ziffer bringt nur so viele Stifte, wie sie im Code vorkommt.</translation>
    </message>
    <message>
        <source>Type a guess, or click the pegs beside the board. Clicking a peg of an earlier guess copies it.</source>
        <translation>Gib einen Versuch ein oder klicke auf die Stifte neben dem Brett. Ein Klick auf einen Stift eines früheren Versuchs übernimmt ihn.</translation>
    </message>
    <message>
        <source>The coach counts the codes that still fit, and says when a guess went against earlier feedback. Hint checks the guess that you have entered, and fills in the best one.</source>
        <translation>Der Trainer zählt die Codes, die noch passen, und meldet, wenn ein Versuch früheren Antworten widersprach. „Tipp“ prüft den eingegebenen Versuch und trägt den besten ein.</translation>
    </message>
    <message>
        <source>When the computer guesses, think of a code and answer with its black and white pegs. It says so if an answer cannot be right; type your code under Check me to find the slip.</source>
        <translation>Wenn der Computer rät, denk dir einen Code aus und antworte mit den schwarzen und weißen Stiften. Kann eine Antwort nicht stimmen, sagt er es; gib deinen Code unter „Prüf mich“ ein, um den Irrtum zu finden.</translation>
    </message>
    <message>
        <source>Place a peg</source>
        <translation>Stift setzen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Choose a peg</source>
        <translation>Stift wählen</translation>
    </message>
    <message>
        <source>Copy a peg of an earlier guess</source>
        <translation>Stift eines früheren Versuchs übernehmen</translation>
    </message>
    <message>
        <source>Clear the guess</source>
        <translation>Versuch leeren</translation>
    </message>
    <message>
        <source>Answer the computer: 2 black, 1 white</source>
        <translation>Dem Computer antworten: 2 schwarz, 1 weiß</translation>
    </message>
    <message>
        <source>Black pegs, then white</source>
        <translation>Erst schwarze, dann weiße</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb</comment>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Broken in %1</source>
        <comment>the code was broken in %1 guesses</comment>
        <translation>Im %1. Versuch geknackt</translation>
    </message>
    <message>
        <source>The code was %1</source>
        <translation>Der Code war %1</translation>
    </message>
    <message>
        <source>Out of tries</source>
        <translation>Keine Versuche mehr</translation>
    </message>
    <message>
        <source>Your code held</source>
        <comment>the computer did not break it</comment>
        <translation>Dein Code hielt stand</translation>
    </message>
    <message>
        <source>Guess %1 of %2</source>
        <translation>Versuch %1 von %2</translation>
    </message>
    <message>
        <source>The computer guesses %1</source>
        <translation>Der Computer rät %1</translation>
    </message>
    <message>
        <source>Think of a code, and answer each guess with its black and white pegs.</source>
        <translation>Denk dir einen Code aus und beantworte jeden Versuch mit den schwarzen und weißen Stiften.</translation>
    </message>
    <message>
        <source>The computer broke your code on guess %1.</source>
        <translation>Der Computer hat deinen Code im %1. Versuch geknackt.</translation>
    </message>
    <message>
        <source>The computer ran out of tries.</source>
        <translation>Der Computer hat keine Versuche mehr.</translation>
    </message>
    <message>
        <source>That guess could not have won. %1</source>
        <translation>Dieser Versuch konnte nicht gewinnen. %1</translation>
    </message>
    <message>
        <source>You broke the code on guess %1.</source>
        <translation>Du hast den Code im %1. Versuch geknackt.</translation>
    </message>
    <message>
        <source>No tries are left. The code was %1.</source>
        <translation>Kein Versuch ist mehr übrig. Der Code war %1.</translation>
    </message>
    <message>
        <source>A game with hints or Undo stays out of the scores.</source>
        <translation>Ein Spiel mit Tipps oder „Rückgängig“ kommt nicht in die Rangliste.</translation>
    </message>
    <message>
        <source>Only a newly dealt code enters the scores.</source>
        <translation>Nur ein neu gezogener Code kommt in die Rangliste.</translation>
    </message>
    <message>
        <source>Undo takes answers back.</source>
        <translation>„Rückgängig“ nimmt Antworten zurück.</translation>
    </message>
    <message>
        <source>Your answers so far fit that code.</source>
        <translation>Deine bisherigen Antworten passen zu diesem Code.</translation>
    </message>
    <message>
        <source>This guess earns %1.</source>
        <translation>Dieser Versuch ergibt „%1“.</translation>
    </message>
    <message>
        <source>Those games are in the table already.</source>
        <translation>Diese Spiele stehen schon in der Rangliste.</translation>
    </message>
    <message>
        <source>Games added to the table: %L1.</source>
        <translation>In die Rangliste aufgenommene Spiele: %L1.</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>no repeats</source>
        <comment>in a level&apos;s name</comment>
        <translation>ohne Wiederholung</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Versuche: %1</translation>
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
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Import a log…</source>
        <translation>Protokoll importieren…</translation>
    </message>
    <message>
        <source>Import a log of scores</source>
        <translation>Ergebnisprotokoll importieren</translation>
    </message>
    <message>
        <source>Games played without hints or Undo enter the table under the player&apos;s name. A failure counts as %1 tries.</source>
        <translation>Spiele ohne Tipps und „Rückgängig“ kommen unter dem Namen des Spielers in die Rangliste. Ein Fehlschlag zählt als %1 Versuche.</translation>
    </message>
    <message>
        <source>The scores cannot be read: %1</source>
        <translation>Die Rangliste lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>Position</source>
        <comment>rank in the table</comment>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Fastest</source>
        <comment>fewest tries</comment>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>number of games</comment>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::SetupBox</name>
    <message>
        <source>Who guesses</source>
        <translation>Wer rät</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>4 × 10</source>
        <translation>4 × 10</translation>
    </message>
    <message>
        <source>4 × 6, classic</source>
        <translation>4 × 6, klassisch</translation>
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
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>Stifte</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>The code may repeat a digit</source>
        <translation>Ziffern auch mehrfach im Code</translation>
    </message>
</context>
<context>
    <name>parlor::maze::MazeAdapter</name>
    <message>
        <source>Solving</source>
        <translation>Wird gelöst</translation>
    </message>
</context>
<context>
    <name>parlor::maze::MazeView</name>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>open %1</source>
        <comment>no wall that way; %1 is a way to go, such as left</comment>
        <translation>%1 offen</translation>
    </message>
</context>
<context>
    <name>parlor::maze::Page</name>
    <message>
        <source>An end needs a cell of floor to itself.</source>
        <translation>Start und Ende brauchen je eine eigene Bodenzelle.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the maze&apos;s entrance</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <comment>the maze&apos;s exit</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>Bild zeigen</translation>
    </message>
    <message>
        <source>How the picture was read</source>
        <translation>So wurde das Bild gelesen</translation>
    </message>
    <message>
        <source>Watch the search</source>
        <translation>Der Suche zusehen</translation>
    </message>
    <message>
        <source>New mazes</source>
        <translation>Neue Labyrinthe</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Arbeitsblatt…</translation>
    </message>
    <message>
        <source>Or open a sample bitmap:</source>
        <translation>Oder öffne ein Beispielbild:</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Courtyards</source>
        <translation>Höfe</translation>
    </message>
    <message>
        <source>The solid line is a shortest route from S to E. Drag from floor to build walls, and from a wall to demolish them; the route follows as you draw. Drag S and E to move them.</source>
        <translation>Die durchgezogene Linie ist ein kürzester Weg von S nach E. Zieh mit der Maus vom Boden aus, um Wände zu bauen, und von einer Wand aus, um sie einzureißen; der Weg passt sich dabei an. Auch S und E lassen sich verschieben.</translation>
    </message>
    <message>
        <source>Open, drop or paste a picture of a maze, and it is solved. The panel shows how it was read, and corrects any guess. Text grids and Moving AI maps open too.</source>
        <translation>Öffne das Bild eines Labyrinths, zieh es hierher oder füge es ein, und es wird gelöst. Die Seitenleiste zeigt, wie es gelesen wurde, und lässt dich jede Annahme korrigieren. Auch Textraster und Moving-AI-Karten lassen sich öffnen.</translation>
    </message>
    <message>
        <source>Choose Walk to find the way yourself, against the clock. At the end your way is laid beside the best. A diagonal move counts as √2, and never cuts a corner.</source>
        <translation>Wähle „Gehen“, um den Weg selbst zu finden, gegen die Uhr. Am Ende wird dein Weg neben den besten gelegt. Ein diagonaler Zug zählt √2 und schneidet nie eine Ecke.</translation>
    </message>
    <message>
        <source>Build or demolish</source>
        <translation>Bauen oder einreißen</translation>
    </message>
    <message>
        <source>Put the start or end here</source>
        <translation>Start oder Ende hierher</translation>
    </message>
    <message>
        <source>Walk, by the arrow keys</source>
        <translation>Gehen, mit den Pfeiltasten</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Run to the next choice</source>
        <translation>Bis zur nächsten Abzweigung</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Move the cursor, or walk</source>
        <translation>Cursor bewegen oder gehen</translation>
    </message>
    <message>
        <source>Walk diagonally</source>
        <translation>Diagonal gehen</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Period</source>
        <comment>the full stop key</comment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>One step of the search</source>
        <translation>Ein Schritt der Suche</translation>
    </message>
    <message>
        <source>+, −, 0, wheel</source>
        <translation>+, −, 0, Mausrad</translation>
    </message>
    <message>
        <source>Zoom in, out, or to fit</source>
        <translation>Größer, kleiner, einpassen</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Pan; the middle button does too</source>
        <translation>Verschieben; auch mit der mittleren Taste</translation>
    </message>
    <message>
        <source>Carving the maze</source>
        <translation>Labyrinth wird erzeugt</translation>
    </message>
    <message>
        <source>Reading the maze</source>
        <translation>Labyrinth wird gelesen</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Bild wird gelesen</translation>
    </message>
    <message>
        <source>The maze in this picture is unclear. %1 Click its start and then its end, or crop the picture.</source>
        <translation>Das Labyrinth in diesem Bild ist unklar. %1 Klicke auf den Start und dann auf das Ende, oder schneide das Bild zu.</translation>
    </message>
    <message>
        <source>Running the scenario</source>
        <translation>Szenario läuft</translation>
    </message>
    <message>
        <source>%L1×%L2 corridors</source>
        <translation>%L1×%L2 Gänge</translation>
    </message>
    <message>
        <source>%L1×%L2 pixels</source>
        <translation>%L1×%L2 Pixel</translation>
    </message>
    <message>
        <source>%L1×%L2 cells</source>
        <translation>%L1×%L2 Zellen</translation>
    </message>
    <message>
        <source>Click the end</source>
        <translation>Klicke auf das Ende</translation>
    </message>
    <message>
        <source>Click the start</source>
        <translation>Klicke auf den Start</translation>
    </message>
    <message>
        <source>You are out</source>
        <comment>the way out was found</comment>
        <translation>Du bist draußen</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>Your moves: %1. The best: %2.</source>
        <translation>Deine Züge: %1. Bestmöglich: %2.</translation>
    </message>
    <message>
        <source>Walk to E</source>
        <translation>Geh nach E</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Nicht gelöst</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Kein Weg</translation>
    </message>
    <message>
        <source>Walls close S off from E.</source>
        <translation>Wände trennen S von E.</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <comment>a route&apos;s rank and length</comment>
        <translation>(%1) %2</translation>
    </message>
    <message>
        <source>Then %1</source>
        <comment>%1 lists the next shortest routes</comment>
        <translation>Dann %1</translation>
    </message>
    <message>
        <source>The only route, in %1</source>
        <comment>%1 is the maze&apos;s size, which is also shown alone</comment>
        <translation>Einziger Weg · %1</translation>
    </message>
    <message>
        <source>Shortest route in %1</source>
        <comment>%1 is the maze&apos;s size, which is also shown alone</comment>
        <translation>Kürzester Weg · %1</translation>
    </message>
    <message>
        <source>Out in %1, by a shortest route.</source>
        <comment>%1 is the time taken</comment>
        <translation>Draußen in %1, auf einem kürzesten Weg.</translation>
    </message>
    <message>
        <source>Out in %1. Your way, the wide line, was %L2% longer than the best, the thin one.</source>
        <translation>Draußen in %1. Dein Weg, die breite Linie, war %L2&#xa0;% länger als der beste, die schmale.</translation>
    </message>
    <message>
        <source>Finding the way</source>
        <translation>Weg wird gesucht</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>a maze&apos;s shape</comment>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Waben</translation>
    </message>
    <message>
        <source>Diagonal steps</source>
        <translation>Diagonale Züge</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Outline</source>
        <comment>a maze&apos;s shape</comment>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
</context>
<context>
    <name>parlor::maze::PicturePanel</name>
    <message>
        <source>The picture, with its walls in blue and its margin in amber</source>
        <translation>Das Bild, die Wände in Blau, der Rand in Orange</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Walls are</source>
        <translation>Wände sind</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>the tone of the walls</comment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>the tone of the walls</comment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Wie erkannt</translation>
    </message>
    <message>
        <source>Each pixel</source>
        <translation>Jedes Pixel</translation>
    </message>
    <message>
        <source>Reduce to…</source>
        <translation>Verkleinern auf…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The margin is floor too</source>
        <translation>Auch der Rand ist Boden</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>rotate the picture</comment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Crop…</source>
        <translation>Zuschnitt…</translation>
    </message>
    <message>
        <source>Guess again</source>
        <translation>Neu erkennen</translation>
    </message>
    <message>
        <source>A grid of %1×%2, at %L3 px a cell.</source>
        <translation>Ein Raster von %1×%2, mit %L3 px je Zelle.</translation>
    </message>
    <message>
        <source>Straightened by %L1°.</source>
        <translation>Um %L1° begradigt.</translation>
    </message>
    <message>
        <source>Solved pixel by pixel.</source>
        <translation>Pixel für Pixel gelöst.</translation>
    </message>
    <message>
        <source>The page was found and laid flat.</source>
        <translation>Die Seite wurde erkannt und entzerrt.</translation>
    </message>
    <message>
        <source>Uneven light was levelled.</source>
        <translation>Ungleiches Licht wurde ausgeglichen.</translation>
    </message>
    <message>
        <source>The ends are its coloured marks.</source>
        <translation>Start und Ende sind die farbigen Markierungen.</translation>
    </message>
    <message>
        <source>The ends are its openings.</source>
        <translation>Start und Ende sind die Öffnungen.</translation>
    </message>
    <message>
        <source>The ends are where its drawings or its roads&apos; tips are.</source>
        <translation>Start und Ende liegen bei den Zeichnungen oder an den Wegenden.</translation>
    </message>
    <message>
        <source>One end is its middle.</source>
        <translation>Start oder Ende liegt in der Mitte.</translation>
    </message>
    <message>
        <source>The ends are a guess: drag S and E.</source>
        <translation>Start und Ende sind geraten: Verschiebe S und E.</translation>
    </message>
</context>
<context>
    <name>parlor::maze::RecipePanel</name>
    <message>
        <source>Cutting out the shape</source>
        <translation>Form wird ausgeschnitten</translation>
    </message>
    <message>
        <source>MAZE</source>
        <comment>a sample word to shape a maze as</comment>
        <translation>WEG</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>a maze&apos;s shape</comment>
        <translation>Viereck</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>a maze&apos;s shape</comment>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Waben</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Word or picture</source>
        <translation>Wort oder Bild</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>From a picture…</source>
        <translation>Aus einem Bild…</translation>
    </message>
    <message>
        <source>A picture to take the shape of</source>
        <translation>Ein Bild, das die Form vorgibt</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>In corridors</source>
        <translation>In Gängen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>Backtracking</translation>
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
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>How many of the dead ends are opened</source>
        <translation>Wie viele der Sackgassen geöffnet werden</translation>
    </message>
</context>
<context>
    <name>parlor::maze::RoutePanel</name>
    <message>
        <source>Show the route</source>
        <translation>Weg zeigen</translation>
    </message>
    <message>
        <source>Diagonal moves</source>
        <translation>Diagonale Züge</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>False turns: %L1</source>
        <translation>Irrwege: %L1</translation>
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
        <translation>Breitensuche</translation>
    </message>
    <message>
        <source>Jump point</source>
        <translation>Jump Point</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Compare all four</source>
        <translation>Alle vier vergleichen</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
</context>
<context>
    <name>parlor::maze::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>labels the choice of what to print</comment>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>New mazes, as chosen</source>
        <translation>Neue Labyrinthe, wie gewählt</translation>
    </message>
    <message>
        <source>This maze</source>
        <translation>Dieses Labyrinth</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>Je Seite</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the US paper size</comment>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Add the answers at the end</source>
        <translation>Lösungen am Ende anfügen</translation>
    </message>
</context>
<context>
    <name>parlor::mines::BoardView</name>
    <message>
        <source>exploded mine</source>
        <translation>explodierte Mine</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a cell, read aloud</comment>
        <translation>leer</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>falsche Fahne</translation>
    </message>
    <message>
        <source>flag</source>
        <comment>a cell, read aloud</comment>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>mine</source>
        <comment>a cell, read aloud</comment>
        <translation>Mine</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>covered</source>
        <comment>a cell, read aloud</comment>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>%1, safe start</source>
        <comment>%1 is what a cell shows, read aloud</comment>
        <translation>%1, sicherer Start</translation>
    </message>
    <message>
        <source>%1, was safe</source>
        <comment>%1 is what a cell shows, read aloud</comment>
        <translation>%1, war sicher</translation>
    </message>
    <message>
        <source>%1, risk %2</source>
        <comment>%1 is what a cell shows, read aloud</comment>
        <translation>%1, Risiko %2</translation>
    </message>
    <message>
        <source>Next board (N)</source>
        <translation>Nächstes Brett (N)</translation>
    </message>
</context>
<context>
    <name>parlor::mines::LevelPanel</name>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Fortgeschritten</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Teuflisch</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>how the mines are laid</comment>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Safe first click</source>
        <translation>Sicherer 1. Klick</translation>
    </message>
    <message>
        <source>Open start</source>
        <comment>the first click opens an area</comment>
        <translation>Offener Start</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Ohne Raten</translation>
    </message>
    <message>
        <source>The first click is always safe. It can also be sure to open an area, and to lead to a board that logic alone will clear.</source>
        <translation>Der erste Klick ist immer sicher. Er kann außerdem garantiert eine Fläche öffnen und zu einem Brett führen, das sich allein mit Logik räumen lässt.</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>any difficulty</comment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>The hardest step that the board needs: one number, two, a longer chain, or counting the mines.</source>
        <translation>Der schwerste Schritt, den das Brett verlangt: eine Zahl, zwei, eine längere Kette oder das Zählen der Minen.</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <translation>Ans Fenster anpassen</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 Pixel</translation>
    </message>
    <message>
        <source>Cells</source>
        <comment>the cells&apos; size</comment>
        <translation>Felder</translation>
    </message>
</context>
<context>
    <name>parlor::mines::Page</name>
    <message>
        <source>Play</source>
        <comment>a view&apos;s name</comment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a view&apos;s name</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>a view&apos;s name</comment>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>best results</comment>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Open every cell that holds no mine. A number tells how many of the eight cells around it do. The first click is always safe, and flags are only reminders: you win without them too.</source>
        <translation>Decke jedes Feld auf, in dem keine Mine liegt. Eine Zahl sagt, wie viele der acht Nachbarfelder eine enthalten. Der erste Klick ist immer sicher, und Fahnen sind nur Merkhilfen: Du gewinnst auch ohne sie.</translation>
    </message>
    <message>
        <source>Once a number has as many flags as it says, click it to open the rest around it. This is a chord.</source>
        <translation>Hat eine Zahl so viele Fahnen, wie sie angibt, deckt ein Klick auf sie die übrigen Nachbarfelder auf. Das nennt man Chord.</translation>
    </message>
    <message>
        <source>A hint rings the numbers that prove it; ask again to play it. Hints, odds, Undo and the computer&apos;s moves mark a game as helped, and its time then does not count.</source>
        <translation>Ein Tipp kreist die Zahlen ein, die ihn beweisen; frag noch einmal, und er wird ausgeführt. Tipps, Risikoanzeige, „Rückgängig“ und Züge des Computers gelten als Hilfe, und die Zeit zählt dann nicht.</translation>
    </message>
    <message>
        <source>Review plays the last finished game back and judges every click. Train drills the patterns that you miss. Replays from Arbiter, Viennasweeper and EVF programs open like any file.</source>
        <translation>„Analyse“ spielt das zuletzt beendete Spiel ab und beurteilt jeden Klick. „Üben“ trainiert die Muster, die du übersiehst. Replays aus Arbiter, Viennasweeper und EVF-Programmen öffnest du wie jede Datei.</translation>
    </message>
    <message>
        <source>Open, or chord</source>
        <translation>Aufdecken oder Chord</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>to set a flag</comment>
        <translation>Fahne setzen</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Nächstes Brett</translation>
    </message>
    <message>
        <source>Flag mode, odds</source>
        <translation>Fahnenmodus, Risiko</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>to move the cursor</comment>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Larger cells, smaller, or fitted</source>
        <translation>Felder größer, kleiner, eingepasst</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Mittelklick</translation>
    </message>
    <message>
        <source>Chord, as both buttons do</source>
        <translation>Chord, wie mit beiden Tasten</translation>
    </message>
    <message>
        <source>Drop the hint</source>
        <translation>Tipp ausblenden</translation>
    </message>
    <message>
        <source>This applies from the next board on.</source>
        <translation>Das gilt ab dem nächsten Brett.</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Fahnenmodus</translation>
    </message>
    <message>
        <source>A plain click sets a flag, and a right click opens</source>
        <translation>Ein normaler Klick setzt eine Fahne, ein Rechtsklick deckt auf</translation>
    </message>
    <message>
        <source>Show odds</source>
        <translation>Risiko zeigen</translation>
    </message>
    <message>
        <source>Each covered cell&apos;s exact chance of being a mine, in percent. This counts as help.</source>
        <translation>Die exakte Wahrscheinlichkeit einer Mine für jedes verdeckte Feld, in Prozent. Das zählt als Hilfe.</translation>
    </message>
    <message>
        <source>Risk here</source>
        <translation>Risiko hier</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Gleiches Brett</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>Dem Computer zusehen</translation>
    </message>
    <message>
        <source>Laying mines that need no guess</source>
        <translation>Lege Minen für ein Spiel ohne Raten</translation>
    </message>
    <message>
        <source>The day&apos;s board needs no guess. Start at the tick.</source>
        <translation>Das Brett des Tages geht ohne Raten. Beginne beim Haken.</translation>
    </message>
    <message>
        <source>%1, logic: %2</source>
        <comment>%1 is the board&apos;s level or size</comment>
        <translation>%1, Logik: %2</translation>
    </message>
    <message>
        <source>%1, from a replay</source>
        <comment>%1 is the board&apos;s level or size</comment>
        <translation>%1, aus einem Replay</translation>
    </message>
    <message>
        <source>%1, helped</source>
        <comment>%1 is the board&apos;s level or size</comment>
        <translation>%1, mit Hilfe</translation>
    </message>
    <message>
        <source>Open any cell: the first is safe</source>
        <translation>Das erste Feld ist immer sicher</translation>
    </message>
    <message>
        <source>Cleared</source>
        <comment>the board is won</comment>
        <translation>Geräumt</translation>
    </message>
    <message>
        <source>Mine hit</source>
        <translation>Mine getroffen</translation>
    </message>
    <message>
        <source>Counting layouts</source>
        <translation>Verteilungen werden gezählt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Cleared, with help, so the time does not count.</source>
        <translation>Geräumt, mit Hilfe, daher zählt die Zeit nicht.</translation>
    </message>
    <message>
        <source>Cleared, in your best time yet.</source>
        <translation>Geräumt, in neuer Bestzeit.</translation>
    </message>
    <message>
        <source>Cleared without help, and without flags.</source>
        <translation>Ohne Hilfe und ohne Fahnen geräumt.</translation>
    </message>
    <message>
        <source>Cleared without help.</source>
        <translation>Ohne Hilfe geräumt.</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Rückblick läuft</translation>
    </message>
    <message>
        <source>%1 Hint again plays it.</source>
        <translation>%1 Noch einmal „Tipp“ führt den Zug aus.</translation>
    </message>
    <message>
        <source>Looking for a hint</source>
        <translation>Suche einen Tipp</translation>
    </message>
    <message>
        <source>Reading the board</source>
        <translation>Brett wird gelesen</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <translation>Minesweeper-Brett</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Fortgeschritten</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Minen: %1</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Ohne Raten</translation>
    </message>
    <message>
        <source>easy</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>leicht</translation>
    </message>
    <message>
        <source>medium</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>mittel</translation>
    </message>
    <message>
        <source>hard</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>schwer</translation>
    </message>
    <message>
        <source>fiendish</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>teuflisch</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>Minesweeper</translation>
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
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>best results</comment>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Trend of wins</source>
        <translation>Trend der Siege</translation>
    </message>
    <message>
        <source>Of wins without help</source>
        <translation>Aus Siegen ohne Hilfe</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Wins appear here.</source>
        <translation>Hier erscheinen deine Siege.</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>a chart&apos;s axis: the number of a won game</comment>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Each win</source>
        <translation>Jeder Sieg</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Without flags</source>
        <translation>Ohne Fahnen</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>3BV a second</source>
        <translation>3BV je Sekunde</translation>
    </message>
</context>
<context>
    <name>parlor::mines::ReviewView</name>
    <message>
        <source>Reviewed board</source>
        <translation>Analysiertes Brett</translation>
    </message>
    <message>
        <source>Time for each click</source>
        <translation>Zeit je Klick</translation>
    </message>
    <message>
        <source>Run the replay</source>
        <translation>Replay abspielen</translation>
    </message>
    <message>
        <source>Click</source>
        <comment>which click of the replay is shown</comment>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>Tempo des Replays</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>Previous finding</source>
        <translation>Voriger Befund</translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation>Nächster Befund</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>Nachweislich sicher</translation>
    </message>
    <message>
        <source>Clicks and chords that the numbers proved</source>
        <translation>Klicks und Chords, die sich aus den Zahlen ergaben</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>Notgedrungen geraten</translation>
    </message>
    <message>
        <source>Nothing was certainly safe, or no number would ever have settled the cell</source>
        <translation>Nichts war ganz sicher, oder keine Zahl hätte das Feld je geklärt</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>Unnötig geraten</translation>
    </message>
    <message>
        <source>Another cell was certainly safe</source>
        <translation>Ein anderes Feld war ganz sicher</translation>
    </message>
    <message>
        <source>Slips</source>
        <comment>careless mistakes</comment>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Proved mines opened, and proved safe cells flagged</source>
        <translation>Aufgedeckte bewiesene Minen und Fahnen auf nachweislich sicheren Feldern</translation>
    </message>
    <message>
        <source>Chance to survive</source>
        <translation>Überlebenschance</translation>
    </message>
    <message>
        <source>Of all the guesses made, taken together</source>
        <translation>Über alle geratenen Felder zusammen</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>The mines that these guesses hit on average, less those that they did</source>
        <translation>Die Minen, die dieses Raten im Schnitt trifft, abzüglich der tatsächlich getroffenen</translation>
    </message>
    <message>
        <source>Clicks to save</source>
        <comment>clicks that could have been spared</comment>
        <translation>Einsparbare Klicks</translation>
    </message>
    <message>
        <source>By the chords that the review points out, their flags paid for</source>
        <translation>Durch die Chords, die die Analyse zeigt, samt den Fahnen dafür</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>Wo die Zeit blieb</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>time spent on it</comment>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Flagging</source>
        <comment>time spent on it</comment>
        <translation>Fahnen setzen</translation>
    </message>
    <message>
        <source>Guessing</source>
        <comment>time spent on it</comment>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Unnötige Klicks</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>a heading: how well the game was played</comment>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Run, or pause</source>
        <translation>Abspielen oder Pause</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Links, Rechts</translation>
    </message>
    <message>
        <source>Click by click</source>
        <translation>Klick für Klick</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Auf, Ab</translation>
    </message>
    <message>
        <source>Finding by finding</source>
        <translation>Befund für Befund</translation>
    </message>
    <message>
        <source>No game yet</source>
        <translation>Noch kein Spiel</translation>
    </message>
    <message>
        <source>Finish one, or open a replay</source>
        <translation>Beende eines oder öffne ein Replay</translation>
    </message>
    <message>
        <source>Judging every click</source>
        <translation>Jeder Klick wird beurteilt</translation>
    </message>
    <message>
        <source>−%1 mines</source>
        <comment>%1 has two decimals</comment>
        <translation>−%1 Minen</translation>
    </message>
    <message>
        <source>+%1 mines</source>
        <comment>%1 has two decimals</comment>
        <translation>+%1 Minen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The time before each click appears here.</source>
        <translation>Hier erscheint die Zeit vor jedem Klick.</translation>
    </message>
    <message>
        <source> s</source>
        <comment>seconds, after a number</comment>
        <translation> s</translation>
    </message>
    <message>
        <source>Time before the click</source>
        <translation>Zeit vor dem Klick</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Notgedrungen geraten</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Missed chord</source>
        <translation>Verpasster Chord</translation>
    </message>
    <message>
        <source>Cleared</source>
        <comment>the board is won</comment>
        <translation>Geräumt</translation>
    </message>
    <message>
        <source>Mine hit</source>
        <translation>Mine getroffen</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Click %1 of %2</source>
        <translation>Klick %1 von %2</translation>
    </message>
    <message>
        <source>%1 s after the one before</source>
        <translation>%1 s nach dem vorigen</translation>
    </message>
    <message>
        <source>Every click was proved, and no chord would have saved one.</source>
        <translation>Jeder Klick war bewiesen, und kein Chord hätte einen gespart.</translation>
    </message>
    <message>
        <source>Pause the replay</source>
        <translation>Replay anhalten</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a game is being played back</comment>
        <translation>Replay</translation>
    </message>
</context>
<context>
    <name>parlor::mines::ScorePanel</name>
    <message>
        <source>The fewest clicks that clear this board without chording</source>
        <translation>Die Mindestzahl an Klicks, die dieses Brett ohne Chords räumt</translation>
    </message>
    <message>
        <source>The 3BV done, as a share of the clicks made</source>
        <translation>Das geschaffte 3BV im Verhältnis zu den Klicks</translation>
    </message>
    <message>
        <source>What the whole board would have taken at this pace</source>
        <translation>So lange hätte das ganze Brett in diesem Tempo gedauert</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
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
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV a second</source>
        <translation>3BV je Sekunde</translation>
    </message>
    <message>
        <source>Projected time</source>
        <translation>Geschätzte Zeit</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Opens, chords</source>
        <comment>counts of two kinds of click</comment>
        <translation>Aufgedeckt, Chords</translation>
    </message>
    <message>
        <source>Flags, wasted clicks</source>
        <translation>Fahnen, unnötige Klicks</translation>
    </message>
</context>
<context>
    <name>parlor::mines::Trainer</name>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>which pattern to practise</comment>
        <translation>Übung</translation>
    </message>
    <message>
        <source>What I miss</source>
        <translation>Was ich übersehe</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Richtige Antworten</translation>
    </message>
    <message>
        <source>Open, then go on</source>
        <translation>Aufdecken, dann weiter</translation>
    </message>
    <message>
        <source>Flag, as a note</source>
        <translation>Fahne als Notiz</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Nächste Stellung</translation>
    </message>
    <message>
        <source>Looking for the pattern</source>
        <translation>Suche das Muster</translation>
    </message>
    <message>
        <source>Open a safe cell</source>
        <translation>Decke ein sicheres Feld auf</translation>
    </message>
    <message>
        <source>Missed</source>
        <comment>a verdict on an answer</comment>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Right, %1 in a row</source>
        <translation>Richtig, %1 in Folge</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>a verdict on an answer</comment>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Click the board to go on</source>
        <translation>Weiter mit Klick aufs Brett</translation>
    </message>
    <message>
        <source>missed in play</source>
        <translation>im Spiel übersehen</translation>
    </message>
    <message>
        <source>%1 of %2, due</source>
        <comment>right answers of tries; the pattern should be practised again</comment>
        <translation>%1 von %2, fällig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>Leinwand</translation>
    </message>
    <message>
        <source>%1,%2, colour %3</source>
        <translation>%1,%2, Farbe %3</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::LessonPanel</name>
    <message>
        <source>Error term</source>
        <translation>Fehlerterm</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <translation>Zurück zum Zeichnen</translation>
    </message>
    <message>
        <source>At %1,%2 the error is %3.</source>
        <translation>Bei %1,%2 ist der Fehler %3.</translation>
    </message>
    <message>
        <source>That is the end of the line.</source>
        <translation>Das ist das Ende der Linie.</translation>
    </message>
    <message>
        <source>The rest of the line is off the canvas, and is clipped.</source>
        <translation>Der Rest der Linie liegt außerhalb der Leinwand und wird abgeschnitten.</translation>
    </message>
    <message>
        <source>The true line passes exactly between two pixels: step diagonally, and take away %1.</source>
        <translation>Die ideale Linie verläuft genau zwischen zwei Pixeln: Geh diagonal und zieh %1 ab.</translation>
    </message>
    <message>
        <source>Above zero, the true line is nearer the diagonal pixel: step diagonally, and take away %1.</source>
        <translation>Über null liegt die ideale Linie näher am diagonalen Pixel: Geh diagonal und zieh %1 ab.</translation>
    </message>
    <message>
        <source>The true line passes exactly between two pixels: step straight on, and add %1.</source>
        <translation>Die ideale Linie verläuft genau zwischen zwei Pixeln: Geh geradeaus und addiere %1.</translation>
    </message>
    <message>
        <source>Below zero, the true line is nearer the pixel straight ahead: step straight on, and add %1.</source>
        <translation>Unter null liegt die ideale Linie näher am Pixel geradeaus: Geh geradeaus und addiere %1.</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::Page</name>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Farbe aufnehmen</translation>
    </message>
    <message>
        <source>Send to Maze</source>
        <translation>Ans Labyrinth senden</translation>
    </message>
    <message>
        <source>Drawing</source>
        <comment>a document&apos;s name</comment>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Step through the last line</source>
        <translation>Letzte Linie schrittweise</translation>
    </message>
    <message>
        <source>Solid shapes</source>
        <translation>Gefüllte Formen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>A canvas of 320×200 pixels, each one of the palette&apos;s 256 colours, as in VGA mode 13h. Drag to draw. The sliders change the chosen colour, and every pixel that uses it.</source>
        <translation>Eine Leinwand aus 320×200 Pixeln, jedes in einer der 256 Farben der Palette, wie im VGA-Modus 13h. Zieh mit der Maus, um zu zeichnen. Die Regler ändern die gewählte Farbe und jedes Pixel, das sie verwendet.</translation>
    </message>
    <message>
        <source>Lines are drawn by Bresenham&apos;s algorithm, with whole numbers only. Step through the last one to see its error term choose each pixel.</source>
        <translation>Linien zeichnet der Bresenham-Algorithmus, nur mit ganzen Zahlen. Geh die letzte schrittweise durch und sieh, wie sein Fehlerterm jedes Pixel wählt.</translation>
    </message>
    <message>
        <source>Send to Maze makes the commonest colour floor and all the rest wall. A dot of bright green (colour 10) marks the start, and one of bright red (12) the end.</source>
        <translation>„Ans Labyrinth senden“ macht die häufigste Farbe zum Boden und alle anderen zur Wand. Ein Punkt in Hellgrün (Farbe 10) markiert den Start, einer in Hellrot (12) das Ende.</translation>
    </message>
    <message>
        <source>Choose a tool</source>
        <translation>Werkzeug wählen</translation>
    </message>
    <message>
        <source>Begin or end a shape</source>
        <translation>Form beginnen oder beenden</translation>
    </message>
    <message>
        <source>Period</source>
        <comment>the full stop key</comment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Step through the line</source>
        <translation>Linie schrittweise</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Move the cursor; ten pixels with Shift</source>
        <translation>Cursor bewegen; zehn Pixel mit Umschalt</translation>
    </message>
    <message>
        <source>[ and ]</source>
        <translation>[ und ]</translation>
    </message>
    <message>
        <source>The colour before or after</source>
        <translation>Vorige oder nächste Farbe</translation>
    </message>
    <message>
        <source>Drop the shape, or stop stepping</source>
        <translation>Form verwerfen oder Schritte beenden</translation>
    </message>
    <message>
        <source>+, −, 0, wheel</source>
        <translation>+, −, 0, Mausrad</translation>
    </message>
    <message>
        <source>Zoom in, out, or to fit</source>
        <translation>Größer, kleiner, einpassen</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Pan; the middle button does too</source>
        <translation>Verschieben; auch mit der mittleren Taste</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>At %1: colour %2</source>
        <translation>Bei %1: Farbe %2</translation>
    </message>
    <message>
        <source>Round %1, radius %2</source>
        <comment>%1 is a circle&apos;s centre</comment>
        <translation>Um %1, Radius %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Bild wird gelesen</translation>
    </message>
    <message>
        <source>Indexed PNG</source>
        <translation>PNG mit Palette</translation>
    </message>
    <message>
        <source>Indexed BMP</source>
        <translation>BMP mit Palette</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::PaletteView</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>Farbe %1</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Browsing</name>
    <message>
        <source>Queens</source>
        <translation>Damen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Distinct</source>
        <comment>solutions that are not turned or mirrored copies</comment>
        <translation>Verschiedene</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Distinct leaves out turned and mirrored copies. Past %1 queens, and up to a million, one solution is shown.</source>
        <translation>„Verschiedene“ lässt gedrehte und gespiegelte Kopien weg. Bei mehr als %1 Damen, bis zu einer Million, wird eine Lösung gezeigt.</translation>
    </message>
    <message>
        <source>Solution board</source>
        <translation>Lösungsbrett</translation>
    </message>
    <message>
        <source>Turn through the solutions</source>
        <translation>In den Lösungen blättern</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Feld wählen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Finding solutions</source>
        <translation>Suche Lösungen</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>%L1 queens</source>
        <translation>%L1 Damen</translation>
    </message>
    <message>
        <source>Two staircases of knight&apos;s moves</source>
        <translation>Zwei Treppen aus Springerzügen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%L1 of the first %L2</source>
        <translation>%L1 der ersten %L2</translation>
    </message>
    <message>
        <source>Boards in its family: %1</source>
        <translation>Bretter in dieser Familie: %1</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Counting</name>
    <message>
        <source>Up to</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Count solutions</source>
        <translation>Lösungen zählen</translation>
    </message>
    <message>
        <source>Each size takes about eight times as long as the one before.</source>
        <translation>Jede Größe dauert etwa achtmal so lange wie die vorige.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Read the table</source>
        <translation>Tabelle lesen</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Damen</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>Alle Lösungen</translation>
    </message>
    <message>
        <source>Distinct</source>
        <comment>solutions that are not turned or mirrored copies</comment>
        <translation>Verschiedene</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Zählung läuft…</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>the activity of counting solutions</comment>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
</context>
<context>
    <name>parlor::queens::LargeView</name>
    <message>
        <source>Large board</source>
        <translation>Großes Brett</translation>
    </message>
    <message>
        <source>this column&apos;s queen is in row %L1</source>
        <translation>die Dame dieser Spalte steht in Zeile %L1</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Page</name>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Blättern</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>the activity of counting solutions</comment>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Damen</translation>
    </message>
    <message>
        <source>Show attacked squares</source>
        <translation>Bedrohte Felder zeigen</translation>
    </message>
    <message>
        <source>Place as many queens as the board has rows, so that no two share a row, a column or a diagonal. Click a square to place a queen, and click her again to lift her.</source>
        <translation>Setze so viele Damen, wie das Brett Zeilen hat, ohne dass zwei in derselben Zeile, Spalte oder Diagonale stehen. Klicke auf ein Feld, um eine Dame zu setzen, und noch einmal auf sie, um sie zu entfernen.</translation>
    </message>
    <message>
        <source>Small crosses mark the squares under attack, and a red line joins two queens that attack each other. Hint says whether the position can still be completed, and what to do next.</source>
        <translation>Kleine Kreuze markieren die bedrohten Felder, und eine rote Linie verbindet zwei Damen, die sich bedrohen. „Tipp“ sagt, ob sich die Stellung noch vollenden lässt und was als Nächstes zu tun ist.</translation>
    </message>
    <message>
        <source>Watch shows a search that fills the columns in turn and backs up when it is stuck. Browse turns through the solutions, or shows one for up to a million queens. Count says how many there are.</source>
        <translation>„Zusehen“ zeigt eine Suche, die die Spalten der Reihe nach füllt und zurückgeht, wenn sie feststeckt. „Blättern“ geht die Lösungen durch oder zeigt eine für bis zu eine Million Damen. „Zählen“ sagt, wie viele es gibt.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Feld wählen</translation>
    </message>
    <message>
        <source>Place or lift</source>
        <translation>Setzen oder entfernen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Every queen is on the board. Lift one first.</source>
        <translation>Alle Damen stehen auf dem Brett. Entferne erst eine.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>No two may share a line</source>
        <translation>Nie zwei auf einer Linie</translation>
    </message>
    <message>
        <source>Every queen is placed, and none attacks another.</source>
        <translation>Alle Damen stehen, und keine bedroht eine andere.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
</context>
<context>
    <name>parlor::queens::View</name>
    <message>
        <source>queen, under attack</source>
        <translation>Dame, bedroht</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>bedroht</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>sicher</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Watching</name>
    <message>
        <source>Queens</source>
        <translation>Damen</translation>
    </message>
    <message>
        <source>Search board</source>
        <translation>Brett der Suche</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>Start oder Pause</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>Search over</source>
        <translation>Suche beendet</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Backtracking</translation>
    </message>
</context>
<context>
    <name>parlor::quest::MapView</name>
    <message>
        <source>Map of stages</source>
        <translation>Karte der Etappen</translation>
    </message>
    <message>
        <source>no stage</source>
        <translation>keine Etappe</translation>
    </message>
    <message>
        <source>stage %1, %2, open</source>
        <translation>Etappe %1, %2, offen</translation>
    </message>
    <message>
        <source>stage %1, %2, locked</source>
        <translation>Etappe %1, %2, gesperrt</translation>
    </message>
</context>
<context>
    <name>parlor::quest::Page</name>
    <message>
        <source>Return to the built-in quest</source>
        <translation>Zurück zur eingebauten Quest</translation>
    </message>
    <message>
        <source>A quest is a journey through Parlor&apos;s games. Each stage sets a goal on a real board, and leaves the game in that game&apos;s own tab as it was.</source>
        <translation>Eine Quest ist eine Reise durch Parlors Spiele. Jede Etappe setzt ein Ziel auf einem echten Brett und lässt das Spiel in dessen eigenem Tab, wie es war.</translation>
    </message>
    <message>
        <source>Reaching the goal earns a star and the password of the next stage. Two more stars reward doing it well. Progress is saved, so passwords are needed only to carry on at another computer.</source>
        <translation>Für das Ziel gibt es einen Stern und das Passwort der nächsten Etappe. Zwei weitere Sterne belohnen gutes Spiel. Der Fortschritt wird gespeichert; Passwörter brauchst du nur, um an einem anderen Computer weiterzumachen.</translation>
    </message>
    <message>
        <source>Anyone can write a quest: export this one as a model, and open yours like any file.</source>
        <translation>Jeder kann eine Quest schreiben: Exportiere diese als Vorlage und öffne deine wie jede andere Datei.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Choose a stage</source>
        <translation>Etappe wählen</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Etappe spielen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>This stage&apos;s password</source>
        <translation>Passwort dieser Etappe</translation>
    </message>
    <message>
        <source>Have a password?</source>
        <translation>Hast du ein Passwort?</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Type it here</source>
        <translation>Hier eingeben</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>unlock a stage by its password</comment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Quest</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a stage&apos;s number and title</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Locked. Finish stage %1, or type this stage&apos;s password.</source>
        <translation>Gesperrt. Schaffe Etappe %1 oder gib das Passwort dieser Etappe ein.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play, and give up stage %1</source>
        <translation>Spielen, Etappe %1 aufgeben</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>That is not a password of this quest. Nothing is lost: check the spelling and try again.</source>
        <translation>Das ist kein Passwort dieser Quest. Nichts ist verloren: Prüfe die Schreibweise und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Stage %1 is open.</source>
        <translation>Etappe %1 ist offen.</translation>
    </message>
    <message>
        <source>This stage cannot be played. %1</source>
        <translation>Diese Etappe lässt sich nicht spielen. %1</translation>
    </message>
</context>
<context>
    <name>parlor::quest::StageView</name>
    <message>
        <source>See the map</source>
        <translation>Karte ansehen</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Nächste Etappe</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Zurück zur Karte</translation>
    </message>
    <message>
        <source>Start the stage again</source>
        <translation>Etappe neu beginnen</translation>
    </message>
    <message>
        <source>%1. %2: complete</source>
        <comment>a stage&apos;s number and title</comment>
        <translation>%1. %2: geschafft</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a stage&apos;s number and title</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>That was the last stage. Well played!</source>
        <translation>Das war die letzte Etappe. Gut gespielt!</translation>
    </message>
    <message>
        <source>The password for the next stage is %1</source>
        <translation>Das Passwort für die nächste Etappe lautet %1</translation>
    </message>
    <message>
        <source>The goal was missed: %1 Start the stage again for another try.</source>
        <translation>Das Ziel wurde verfehlt: %1 Beginne die Etappe neu, um es noch einmal zu versuchen.</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Sterne: %1 von %2</translation>
    </message>
</context>
<context>
    <name>parlor::snake::BoardView</name>
    <message>
        <source>head, facing up, ahead: %1</source>
        <translation>Kopf, Blick nach oben, voraus: %1</translation>
    </message>
    <message>
        <source>head, facing right, ahead: %1</source>
        <translation>Kopf, Blick nach rechts, voraus: %1</translation>
    </message>
    <message>
        <source>head, facing down, ahead: %1</source>
        <translation>Kopf, Blick nach unten, voraus: %1</translation>
    </message>
    <message>
        <source>head, facing left, ahead: %1</source>
        <translation>Kopf, Blick nach links, voraus: %1</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>%1; food at %2; gold at %3</source>
        <comment>%1 describes the head; the rest are places</comment>
        <translation>%1; Futter in %2; Gold in %3</translation>
    </message>
    <message>
        <source>%1; food at %2</source>
        <comment>%1 describes the head; the rest are places</comment>
        <translation>%1; Futter in %2</translation>
    </message>
    <message>
        <source>amber snake&apos;s head</source>
        <translation>Kopf der orangen Schlange</translation>
    </message>
    <message>
        <source>amber snake</source>
        <translation>orange Schlange</translation>
    </message>
    <message>
        <source>gold, steps left: %1</source>
        <translation>Gold, Schritte übrig: %1</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>Schwanzende</translation>
    </message>
    <message>
        <source>body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>Gift</translation>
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
        <translation>Länge %1 von %2</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte %1</translation>
    </message>
    <message>
        <source>Gear ×%1</source>
        <comment>a level of speed, as in a car</comment>
        <translation>Gang ×%1</translation>
    </message>
    <message>
        <source>Steps %1 of %2</source>
        <translation>Schritte %1 von %2</translation>
    </message>
    <message>
        <source>Steps %1</source>
        <translation>Schritte %1</translation>
    </message>
    <message>
        <source>You %1</source>
        <comment>%1 is that snake&apos;s length</comment>
        <translation>Du %1</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <comment>%1 is that snake&apos;s length</comment>
        <translation>Computer %1</translation>
    </message>
    <message>
        <source>Green (WASD) %1</source>
        <translation>Grün (WASD) %1</translation>
    </message>
    <message>
        <source>Amber (arrows) %1</source>
        <translation>Orange (Pfeile) %1</translation>
    </message>
    <message>
        <source>Games %1 : %2</source>
        <comment>duels won by each side</comment>
        <translation>Spiele %1 : %2</translation>
    </message>
    <message>
        <source>Green wins</source>
        <translation>Grün gewinnt</translation>
    </message>
    <message>
        <source>Amber wins</source>
        <translation>Orange gewinnt</translation>
    </message>
    <message>
        <source>A draw</source>
        <comment>nobody wins</comment>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Der Computer gewinnt</translation>
    </message>
    <message>
        <source>Board filled</source>
        <translation>Brett gefüllt</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>Ziel erreicht</translation>
    </message>
    <message>
        <source>Hit a wall</source>
        <translation>Gegen die Wand</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Vergiftet</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <comment>the snake ran into its own body</comment>
        <translation>Selbst gebissen</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>Be the first to grow to %1</source>
        <translation>Wachse zuerst auf %1</translation>
    </message>
    <message>
        <source>Catch the gold before it fades</source>
        <translation>Schnapp das Gold, ehe es verblasst</translation>
    </message>
    <message>
        <source>Grow to %1</source>
        <translation>Wachse auf %1</translation>
    </message>
    <message>
        <source>Every fifth bite is a gear up</source>
        <translation>Jeder fünfte Bissen: ein Gang höher</translation>
    </message>
    <message>
        <source>Eat the round food</source>
        <translation>Friss das runde Futter</translation>
    </message>
    <message>
        <source>%1% of the board</source>
        <translation>%1&#xa0;% des Bretts</translation>
    </message>
    <message>
        <source>Space starts the next level</source>
        <translation>Leertaste: nächstes Level</translation>
    </message>
    <message>
        <source>Space tries the level again</source>
        <translation>Leertaste: Level wiederholen</translation>
    </message>
    <message>
        <source>Space practises this board</source>
        <translation>Leertaste: dieses Brett üben</translation>
    </message>
    <message>
        <source>Space starts a new game</source>
        <translation>Leertaste: neues Spiel</translation>
    </message>
    <message>
        <source>Both snakes crashed.</source>
        <translation>Beide Schlangen sind verunglückt.</translation>
    </message>
    <message>
        <source>The lengths are %1 and %2.</source>
        <translation>Die Längen sind %1 und %2.</translation>
    </message>
    <message>
        <source>The heads met, and the longer snake wins that.</source>
        <translation>Die Köpfe sind zusammengestoßen, und dann gewinnt die längere Schlange.</translation>
    </message>
    <message>
        <source>The green snake crashed.</source>
        <translation>Die grüne Schlange ist verunglückt.</translation>
    </message>
    <message>
        <source>The amber snake crashed.</source>
        <translation>Die orange Schlange ist verunglückt.</translation>
    </message>
    <message>
        <source>%1 The games stand at %2 : %3.</source>
        <translation>%1 Es steht %2 : %3.</translation>
    </message>
    <message>
        <source>A helped game earns no stars.</source>
        <translation>Für ein Spiel mit Hilfe gibt es keine Sterne.</translation>
    </message>
    <message>
        <source>%1 steps for a par of %2, with %3 of %4 gold. You have %5 of %6 stars.</source>
        <translation>%1 Schritte bei Par %2, mit %3 von %4 Gold. Du hast %5 von %6 Sternen.</translation>
    </message>
</context>
<context>
    <name>parlor::snake::LevelPicker</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>%1, %2 of 3 stars</source>
        <translation>%1, %2 von 3 Sternen</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
</context>
<context>
    <name>parlor::snake::ModePanel</name>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>a mode: the game with no extras</comment>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Computer duel</source>
        <translation>Computerduell</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesaufgabe</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a label: the best result so far</comment>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Without help, in this kind of game</source>
        <translation>Ohne Hilfe, in dieser Spielart</translation>
    </message>
    <message>
        <source>Grow to %1</source>
        <translation>Wachse auf %1</translation>
    </message>
    <message>
        <source>Do it within %1 steps</source>
        <translation>In höchstens %1 Schritten</translation>
    </message>
    <message>
        <source>Do it with all the gold</source>
        <translation>Mit allem Gold</translation>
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
        <translation>Länge %1</translation>
    </message>
</context>
<context>
    <name>parlor::snake::Page</name>
    <message>
        <source>Steer the snake to the round food, which makes it longer. Walls, the crosses of poison and its own body kill it. Fill the whole board to win.</source>
        <translation>Lenke die Schlange zum runden Futter, das sie länger macht. Wände, die Giftkreuze und ihr eigener Körper sind tödlich. Fülle das ganze Brett, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Two turns can be typed ahead, so a U-turn needs no timing. With a mouse, click on the side of the snake to which it should turn.</source>
        <translation>Zwei Richtungswechsel lassen sich im Voraus eingeben, eine Kehrtwende braucht also kein Timing. Mit der Maus klickst du auf die Seite der Schlange, zu der sie abbiegen soll.</translation>
    </message>
    <message>
        <source>Classic speeds up with every fifth bite, and drops gold that scores more the sooner it is caught. The campaign&apos;s levels have three stars each: for the goal, for few steps, and for all the gold. The grey snake is the ghost of your best run on that board, and does no harm.</source>
        <translation>„Klassisch“ wird mit jedem fünften Bissen schneller und streut Gold, das umso mehr Punkte bringt, je früher du es schnappst. Jedes Level der Kampagne hat drei Sterne: für das Ziel, für wenige Schritte und für alles Gold. Die graue Schlange ist der Geist deines besten Laufs auf diesem Brett und harmlos.</translation>
    </message>
    <message>
        <source>In a duel the first to reach the goal wins, and a crash loses. Where heads meet, the longer snake wins. Of two players, green steers with WASD and amber with the arrows.</source>
        <translation>Im Duell gewinnt, wer zuerst das Ziel erreicht, und wer anstößt, verliert. Treffen sich die Köpfe, gewinnt die längere Schlange. Zu zweit lenkt Grün mit WASD und Orange mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>The autopilot can take over at any moment, and any arrow key takes the snake back. It, hints and Undo mark a game as helped, and its length then does not count as a best.</source>
        <translation>Der Autopilot kann jederzeit übernehmen, und jede Pfeiltaste holt dir die Schlange zurück. Er, Tipps und „Rückgängig“ gelten als Hilfe, und die Länge zählt dann nicht als Rekord.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>Pause oder neues Spiel</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>Autopilot an und aus</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>One step a key</source>
        <translation>Ein Schritt je Taste</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>Rasend</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>The computer steers, and shows its plan. Any arrow key takes the snake back.</source>
        <translation>Der Computer lenkt und zeigt seinen Plan. Jede Pfeiltaste holt dir die Schlange zurück.</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: watch the last game</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Watch the last game again</source>
        <translation>Das letzte Spiel noch einmal ansehen</translation>
    </message>
    <message>
        <source>Race</source>
        <comment>a button: race your best run</comment>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Practise on the board of your best run, against its ghost</source>
        <translation>Auf dem Brett deines besten Laufs gegen seinen Geist üben</translation>
    </message>
    <message>
        <source>Fast forward</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>The autopilot finds no way to this food that it would survive. The snake is yours.</source>
        <translation>Der Autopilot findet keinen Weg zu diesem Futter, den er überleben würde. Die Schlange gehört dir.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>Replay: step %1 of %2</source>
        <translation>Replay: Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Paused: P or Space goes on</source>
        <translation>Pause: weiter mit P oder Leertaste</translation>
    </message>
    <message>
        <source>Press an arrow key to start</source>
        <translation>Starte mit einer Pfeiltaste</translation>
    </message>
    <message>
        <source>Press an arrow key to go on</source>
        <translation>Weiter mit einer Pfeiltaste</translation>
    </message>
    <message>
        <source>Autopilot: looking for a way out</source>
        <translation>Autopilot: sucht einen Ausweg</translation>
    </message>
    <message>
        <source>Autopilot: waiting for a safe way</source>
        <translation>Autopilot: wartet auf sicheren Weg</translation>
    </message>
    <message>
        <source>%1 That is your best yet.</source>
        <translation>%1 Das ist dein neuer Rekord.</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a board without obstacles</comment>
        <translation>frei</translation>
    </message>
    <message>
        <source>pillars</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>wrapping</source>
        <comment>edges that lead to the other side</comment>
        <translation>durchlässig</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Poison: %1</source>
        <translation>Gift: %1</translation>
    </message>
    <message>
        <source>stepped</source>
        <comment>a speed: one step a key</comment>
        <translation>schrittweise</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>langsam</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>schnell</translation>
    </message>
    <message>
        <source>frantic</source>
        <translation>rasend</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>klassisch</translation>
    </message>
    <message>
        <source>Level %1</source>
        <comment>of the campaign</comment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>Tagesaufgabe</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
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
        <translation>Keins</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 Felder</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no obstacles</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>Durchlässig</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::Adapter</name>
    <message>
        <source>Scanning</source>
        <translation>Scan läuft</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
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
        <translation>Long</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>a trade&apos;s side</comment>
        <translation>Short</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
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
        <translation>Kurse</translation>
    </message>
    <message>
        <source>%1 (invented)</source>
        <translation>%1 (erfunden)</translation>
    </message>
    <message>
        <source>There are no prices to show.</source>
        <translation>Es gibt keine Kurse zu zeigen.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <comment>the price at which a trade is entered</comment>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the stop-loss price</comment>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::CriteriaControls</name>
    <message>
        <source>Latest bar</source>
        <translation>Letzte Kerze</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>Bars back</source>
        <translation>Kerzen zurück</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>long or short</comment>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Long or short</source>
        <translation>Long oder Short</translation>
    </message>
    <message>
        <source>Long</source>
        <comment>a trade&apos;s side</comment>
        <translation>Long</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>a trade&apos;s side</comment>
        <translation>Short</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>MADX pull-back</source>
        <translation>MADX-Pullback</translation>
    </message>
    <message>
        <source>Filters only</source>
        <translation>Nur Filter</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>ADX from</source>
        <translation>ADX ab</translation>
    </message>
    <message>
        <source>ADX up to</source>
        <translation>ADX bis</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>the closing price</comment>
        <translation>Schluss</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Above average</source>
        <translation>Über Durchschnitt</translation>
    </message>
    <message>
        <source>Below average</source>
        <translation>Unter Durchschnitt</translation>
    </message>
    <message>
        <source>Averages and periods</source>
        <translation>Durchschnitte und Perioden</translation>
    </message>
    <message>
        <source>Average</source>
        <comment>a moving average</comment>
        <translation>Durchschnitt</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>Its bars</source>
        <comment>the average&apos;s period</comment>
        <translation>Periode</translation>
    </message>
    <message>
        <source>ADX bars</source>
        <translation>ADX-Periode</translation>
    </message>
    <message>
        <source>Strong ADX</source>
        <translation>Starker ADX</translation>
    </message>
    <message>
        <source>Also chart</source>
        <translation>Auch zeigen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Over bars</source>
        <comment>the second average&apos;s period</comment>
        <translation>Mit Periode</translation>
    </message>
    <message>
        <source>Break ties as TA-Lib does</source>
        <translation>Gleichstand wie in TA-Lib</translation>
    </message>
    <message>
        <source>When a bar&apos;s high rises exactly as far as its low falls, neither move should count.
TA-Lib lets rounding pick one.</source>
        <translation>Steigt das Hoch einer Kerze genau so weit, wie ihr Tief fällt, sollte keine der Bewegungen zählen.
TA-Lib lässt die Rundung eine auswählen.</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::Lists</name>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Lapsed</source>
        <translation>Verfallen</translation>
    </message>
    <message>
        <source>Stopped, %1 R</source>
        <comment>a trade&apos;s gain; R is its risk</comment>
        <translation>Ausgestoppt, %1 R</translation>
    </message>
    <message>
        <source>Open, %1 R</source>
        <comment>a trade&apos;s gain; R is its risk</comment>
        <translation>Offen, %1 R</translation>
    </message>
    <message>
        <source>%1 R</source>
        <comment>a trade&apos;s gain; R is its risk</comment>
        <translation>%1 R</translation>
    </message>
    <message>
        <source>▲ Long</source>
        <translation>▲ Long</translation>
    </message>
    <message>
        <source>▼ Short</source>
        <translation>▼ Short</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Setups</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Set-ups (%1)</source>
        <translation>Setups (%1)</translation>
    </message>
    <message>
        <source>Symbols (%1)</source>
        <translation>Symbole (%1)</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>long or short</comment>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Trigger</source>
        <comment>the price at which a trade is entered</comment>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the stop-loss price</comment>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>ADX</source>
        <translation>ADX</translation>
    </message>
    <message>
        <source>Then</source>
        <comment>what followed a set-up</comment>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>the date of the last bar</comment>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Kerzen</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>the closing price</comment>
        <translation>Schluss</translation>
    </message>
    <message>
        <source>vs average</source>
        <translation>zum Schnitt</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a line of a file</comment>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::Page</name>
    <message>
        <source>Start again with the sample</source>
        <translation>Neu mit dem Beispiel beginnen</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>Scan läuft…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>Erneut scannen</translation>
    </message>
    <message>
        <source>The scan was stopped. %1 scans again.</source>
        <translation>Der Scan wurde gestoppt. %1 scannt erneut.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Export set-ups…</source>
        <translation>Setups exportieren…</translation>
    </message>
    <message>
        <source>For study only: this is not advice.</source>
        <translation>Nur zum Lernen: keine Anlageberatung.</translation>
    </message>
    <message>
        <source>Open your own price files, or a folder of them, to scan for pull-backs in strong trends. Nothing is fetched from a network. The sample&apos;s prices are invented.</source>
        <translation>Öffne eigene Kursdateien oder einen Ordner damit, um nach Pullbacks in starken Trends zu suchen. Nichts wird aus dem Netz geladen. Die Kurse des Beispiels sind erfunden.</translation>
    </message>
    <message>
        <source>The MADX 14/22 rule marks a bar long when ADX(14) was above 30 and rising within the last ten bars, with +DI above −DI then and now, the bar before closed above its 22-bar average, and this bar&apos;s low touches that average. The trigger is the bar&apos;s high and the stop its low. A short is the mirror image.</source>
        <translation>Die Regel MADX 14/22 markiert eine Kerze als Long, wenn der ADX(14) innerhalb der letzten zehn Kerzen über 30 lag und stieg, +DI damals wie jetzt über −DI liegt, die Kerze davor über ihrem 22er-Durchschnitt schloss und das Tief dieser Kerze den Durchschnitt berührt. Der Trigger ist das Hoch der Kerze, der Stopp ihr Tief. Short ist das Spiegelbild.</translation>
    </message>
    <message>
        <source>Click any bar to learn why it is a set-up or not. Notes lists each row that was dropped, and why.</source>
        <translation>Klicke auf eine Kerze, um zu erfahren, warum sie ein Setup ist oder nicht. „Hinweise“ nennt jede verworfene Zeile und den Grund.</translation>
    </message>
    <message>
        <source>This is a tool for study. It is not advice to buy or sell anything.</source>
        <translation>Dies ist ein Werkzeug zum Lernen. Es ist keine Empfehlung, etwas zu kaufen oder zu verkaufen.</translation>
    </message>
    <message>
        <source>Wheel, + −</source>
        <translation>Mausrad, + −</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Drag, ← →</source>
        <translation>Ziehen, ← →</translation>
    </message>
    <message>
        <source>Pan and point</source>
        <translation>Verschieben und zeigen</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Explain a bar</source>
        <translation>Kerze erklären</translation>
    </message>
    <message>
        <source>The first and the latest bar</source>
        <translation>Erste und letzte Kerze</translation>
    </message>
    <message>
        <source>Open price files</source>
        <translation>Kursdateien öffnen</translation>
    </message>
    <message>
        <source>Scan a folder</source>
        <translation>Ordner scannen</translation>
    </message>
    <message>
        <source>Export set-ups</source>
        <translation>Setups exportieren</translation>
    </message>
    <message>
        <source>Only the first %1 set-ups are listed and exported. Narrow the filters, or use parlor-cli.</source>
        <translation>Nur die ersten %1 Setups werden aufgeführt und exportiert. Stelle die Filter enger oder nutze parlor-cli.</translation>
    </message>
    <message>
        <source>Rows dropped: %1. Files not read: %2. Notes says why.</source>
        <translation>Verworfene Zeilen: %1. Nicht gelesene Dateien: %2. Die Gründe stehen unter „Hinweise“.</translation>
    </message>
    <message>
        <source>No set-ups</source>
        <translation>Keine Setups</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Dezimalpunkt</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a symbol and a date</comment>
        <translation>%1 am %2</translation>
    </message>
    <message>
        <source>True range %1, ATR %2.</source>
        <translation>True Range %1, ATR %2.</translation>
    </message>
    <message>
        <source>Set-ups and what followed</source>
        <translation>Setups und was folgte</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>Setups</translation>
    </message>
    <message>
        <source>This symbol&apos;s indicators</source>
        <translation>Indikatoren dieses Symbols</translation>
    </message>
    <message>
        <source>This symbol&apos;s prices</source>
        <translation>Kurse dieses Symbols</translation>
    </message>
    <message>
        <source>The charts</source>
        <translation>Die Charts</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>Aktien</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::BoardView</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>given</source>
        <comment>a cell, read aloud</comment>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>duplicate</source>
        <comment>a cell, read aloud</comment>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>the hint&apos;s cell</source>
        <translation>Zelle des Tipps</translation>
    </message>
    <message>
        <source>notes %1</source>
        <comment>%1 lists digits</comment>
        <translation>Notizen %1</translation>
    </message>
    <message>
        <source>centre notes %1</source>
        <comment>%1 lists digits</comment>
        <translation>Notizen in der Mitte %1</translation>
    </message>
    <message>
        <source>ruled out %1</source>
        <comment>%1 lists digits</comment>
        <translation>ausgeschlossen %1</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>on a diagonal</source>
        <translation>auf einer Diagonale</translation>
    </message>
    <message>
        <source>cage at %1</source>
        <translation>Käfig bei %1</translation>
    </message>
    <message>
        <source>cage of %1 at %2</source>
        <comment>%1 is the sum, %2 a cell</comment>
        <translation>Käfig mit Summe %1 bei %2</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::BookletDialog</name>
    <message>
        <source>Export as PDF</source>
        <translation>Als PDF exportieren</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>Dieses Rätsel</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>Neue Rätsel</translation>
    </message>
    <message>
        <source>The collection, from here</source>
        <translation>Die Sammlung, ab hier</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>what to print</comment>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>Je Seite</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the US paper size</comment>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Add the answers at the end</source>
        <translation>Lösungen am Ende anfügen</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::BookletPainter</name>
    <message>
        <source>Answer %1</source>
        <translation>Lösung %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::CollectionDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::Page</name>
    <message>
        <source>Daily</source>
        <comment>the day&apos;s puzzle</comment>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Leeres Brett</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Looking for a position</source>
        <translation>Suche eine Stellung</translation>
    </message>
    <message>
        <source>Find the %1, and take out a note that it rules out.</source>
        <comment>%1 is a technique&apos;s name, of any gender</comment>
        <translation>Finde das Muster „%1“ und streiche eine Notiz, die es ausschließt.</translation>
    </message>
    <message>
        <source>Find the %1, and write the digit that it gives.</source>
        <comment>%1 is a technique&apos;s name, of any gender</comment>
        <translation>Finde das Muster „%1“ und trage die Ziffer ein, die es liefert.</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Watch it think</source>
        <translation>Beim Denken zusehen</translation>
    </message>
    <message>
        <source>Skip to the end of the chain</source>
        <translation>Zum Ende der Kette springen</translation>
    </message>
    <message>
        <source>Dealing</source>
        <comment>making a new puzzle</comment>
        <translation>Rätsel wird erzeugt</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, every column and every box of nine has each digit from 1 to 9 once. A digit that repeats flashes red and is erased, unless you choose to keep duplicates.</source>
        <translation>Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Neunerblock jede Ziffer von 1 bis 9 genau einmal enthält. Eine doppelte Ziffer blinkt rot und wird gelöscht, sofern du nicht „Doppelte behalten“ wählst.</translation>
    </message>
    <message>
        <source>Choose a cell and then a digit, or choose the digit first and click each cell that takes it; a right click then makes a note. Notes go in fixed places or in the centre, and are tidied as you write digits.</source>
        <translation>Wähle eine Zelle und dann eine Ziffer, oder wähle zuerst die Ziffer und klicke auf jede Zelle, in die sie soll; ein Rechtsklick macht dann eine Notiz. Notizen stehen an festen Plätzen oder in der Mitte und werden beim Eintragen von Ziffern aufgeräumt.</translation>
    </message>
    <message>
        <source>Drag, or hold Ctrl or Shift, to select many cells; a double click selects all that are alike. Above 9, type both figures of a number.</source>
        <translation>Zieh mit der Maus oder halte Strg oder Umschalt, um mehrere Zellen auszuwählen; ein Doppelklick wählt alle gleichen aus. Bei Zahlen über 9 gibst du beide Stellen ein.</translation>
    </message>
    <message>
        <source>In a killer, the digits in each dashed cage differ, and add up to its small number. A jigsaw has regions in place of boxes. In a diagonal puzzle, each marked diagonal has every digit once too.</source>
        <translation>Im Killer-Sudoku sind die Ziffern jedes gestrichelten Käfigs verschieden und ergeben zusammen seine kleine Zahl. Ein Chaos-Sudoku hat Regionen statt Blöcke. Im Diagonal-Sudoku enthält auch jede markierte Diagonale jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Hint says where to look, then why, then makes the step. r4c7 is row 4, column 7; boxes count in reading order; two cells see each other if they share a row, column or box. In a chain, a filled circle is true and a hollow one false.</source>
        <translation>„Tipp“ sagt erst, wo du suchen sollst, dann warum, und führt dann den Schritt aus. z4s7 ist Zeile 4, Spalte 7; Blöcke werden in Leserichtung gezählt; zwei Zellen sehen einander, wenn sie in derselben Zeile, derselben Spalte oder demselben Block liegen. In einer Kette ist ein voller Kreis wahr und ein hohler falsch.</translation>
    </message>
    <message>
        <source>Easy needs only singles; Medium, locked candidates, pairs or triples; Hard, fish, wings or rectangles; Expert, larger patterns or simple chains; Evil, alternating or forcing chains.</source>
        <translation>„Leicht“ braucht nur Singles; „Mittel“ Locked Candidates, Paare oder Tripel; „Schwer“ Fische, Wings oder Rechtecke; „Experte“ größere Muster oder einfache Ketten; „Teuflisch“ Alternating oder Forcing Chains.</translation>
    </message>
    <message>
        <source>Write a digit</source>
        <translation>Ziffer eintragen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Notes, centre notes, colours</source>
        <translation>Notizen, Mitte, Farben</translation>
    </message>
    <message>
        <source>Automatic notes</source>
        <translation>Automatische Notizen</translation>
    </message>
    <message>
        <source>Write a note in its fixed place</source>
        <translation>Notiz an ihren festen Platz schreiben</translation>
    </message>
    <message>
        <source>Write a note in the centre</source>
        <translation>Notiz in die Mitte schreiben</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Select more cells</source>
        <translation>Weitere Zellen auswählen</translation>
    </message>
    <message>
        <source>On an empty board, make the selected cells a cage</source>
        <translation>Auf leerem Brett: Auswahl zum Käfig machen</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>to move the cursor</comment>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Write the digit that was chosen first</source>
        <translation>Zuerst gewählte Ziffer eintragen</translation>
    </message>
    <message>
        <source>Put away a hint, or stop watching</source>
        <translation>Tipp ausblenden oder Zusehen beenden</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Bild wird gelesen</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Eingefügte Rätsel</translation>
    </message>
    <message>
        <source>Reading the puzzles</source>
        <translation>Rätsel werden gelesen</translation>
    </message>
    <message>
        <source>Text, with your digits and notes</source>
        <translation>Text, mit deinen Ziffern und Notizen</translation>
    </message>
    <message>
        <source>PDF to print</source>
        <translation>PDF zum Drucken</translation>
    </message>
    <message>
        <source>Solo game id</source>
        <comment>Solo is a program</comment>
        <translation>Solo-Spiel-ID</translation>
    </message>
    <message>
        <source>The puzzle on one line</source>
        <translation>Das Rätsel in einer Zeile</translation>
    </message>
    <message>
        <source>The puzzle as a grid</source>
        <translation>Das Rätsel als Gitter</translation>
    </message>
    <message>
        <source>SadMan and SudoCue</source>
        <translation>SadMan und SudoCue</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <comment>a program&apos;s name</comment>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Well spotted: that follows from the %1.</source>
        <comment>%1 is a technique&apos;s name, of any gender</comment>
        <translation>Gut gesehen: Das folgt aus dem Muster „%1“.</translation>
    </message>
    <message>
        <source>%1, link %2 of %3</source>
        <comment>%1 is a technique; a link is a step of its chain</comment>
        <translation>%1, Glied %2 von %3</translation>
    </message>
    <message>
        <source>Now find one yourself: choose Practise it.</source>
        <translation>Finde nun selbst eines: Wähle „Üben“.</translation>
    </message>
    <message>
        <source>The slanted digits are the hint&apos;s working, not your notes.</source>
        <translation>Die schrägen Ziffern sind die Herleitung des Tipps, nicht deine Notizen.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Your puzzle</source>
        <translation>Dein Rätsel</translation>
    </message>
    <message>
        <source>Your game is kept as it is</source>
        <translation>Dein Spiel bleibt, wie es ist</translation>
    </message>
    <message>
        <source>Type the givens, 0 to skip a cell</source>
        <translation>Vorgaben eingeben, 0 überspringt</translation>
    </message>
    <message>
        <source>Too open to check</source>
        <translation>Zu offen zum Prüfen</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
    <message>
        <source>One solution: ready to play</source>
        <translation>Eine Lösung: spielbereit</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>Solved in %1, with help.</source>
        <translation>Gelöst in %1, mit Hilfe.</translation>
    </message>
    <message>
        <source>Solved in %1, all by yourself.</source>
        <translation>Gelöst in %1, ganz ohne Hilfe.</translation>
    </message>
    <message>
        <source>Looking for a step</source>
        <translation>Suche einen Schritt</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>Teuflisch</translation>
    </message>
    <message>
        <source>Killer</source>
        <comment>a kind of Sudoku</comment>
        <translation>Killer</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <comment>a kind of Sudoku</comment>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes</translation>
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
        <translation>Rätsel prüfen</translation>
    </message>
    <message>
        <source>Type a digit to correct a cell, or 0 to empty it. Space keeps it as it is.</source>
        <translation>Gib eine Ziffer ein, um eine Zelle zu korrigieren, oder 0, um sie zu leeren. Die Leertaste lässt sie, wie sie ist.</translation>
    </message>
    <message>
        <source>No cell is in doubt, and the puzzle has one solution.</source>
        <translation>Keine Zelle ist unsicher, und das Rätsel hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Trotzdem spielen</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::PhotoView</name>
    <message>
        <source>The digits that were read</source>
        <translation>Die erkannten Ziffern</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Das Bild</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>doppelt</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::PlayPanel</name>
    <message>
        <source>Play this puzzle</source>
        <translation>Dieses Rätsel spielen</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>Voriges Rätsel</translation>
    </message>
    <message>
        <source>Browse the collection</source>
        <translation>In der Sammlung blättern</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Ziffer</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>a tool: small pencilled digits</comment>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Centre</source>
        <comment>a tool: notes in a cell&apos;s centre</comment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Write digits</source>
        <translation>Ziffern eintragen</translation>
    </message>
    <message>
        <source>Write notes in fixed places (N, or Shift and a digit)</source>
        <translation>Notizen an feste Plätze schreiben (N oder Umschalt und eine Ziffer)</translation>
    </message>
    <message>
        <source>Write notes in the centre (C, or Ctrl and a digit)</source>
        <translation>Notizen in die Mitte schreiben (C oder Strg und eine Ziffer)</translation>
    </message>
    <message>
        <source>Paint cells (P)</source>
        <translation>Zellen färben (P)</translation>
    </message>
    <message>
        <source>Automatic notes</source>
        <translation>Automatische Notizen</translation>
    </message>
    <message>
        <source>Choose the digit first</source>
        <translation>Zuerst die Ziffer wählen</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Keep duplicates</source>
        <translation>Doppelte behalten</translation>
    </message>
    <message>
        <source>Check against the solution</source>
        <translation>Mit der Lösung abgleichen</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Uhr zeigen</translation>
    </message>
    <message>
        <source>Cage&apos;s sum</source>
        <translation>Käfigsumme</translation>
    </message>
    <message>
        <source>Make cage</source>
        <translation>Käfig bilden</translation>
    </message>
    <message>
        <source>No cage</source>
        <translation>Kein Käfig</translation>
    </message>
    <message>
        <source>Make region</source>
        <translation>Region bilden</translation>
    </message>
    <message>
        <source>Select the cells first</source>
        <translation>Wähle zuerst die Zellen aus</translation>
    </message>
    <message>
        <source>This cage can no longer make %1.</source>
        <translation>Dieser Käfig kann %1 nicht mehr ergeben.</translation>
    </message>
    <message>
        <source>This cage can make %1 in %2 ways.</source>
        <translation>Dieser Käfig kann %1 auf %2 Arten ergeben.</translation>
    </message>
    <message>
        <source>This cage can make %1 as %2.</source>
        <comment>%2 lists sums, such as 1+4 or 2+3</comment>
        <translation>Dieser Käfig kann %1 als %2 ergeben.</translation>
    </message>
    <message>
        <source>Puzzle %L1 of %L2</source>
        <translation>Rätsel %L1 von %L2</translation>
    </message>
    <message>
        <source>Collection…</source>
        <translation>Sammlung…</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::VariantChoice</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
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
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Backtracking</translation>
    </message>
    <message>
        <source>Most constrained</source>
        <translation>Engste Stelle zuerst</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolution</translation>
    </message>
    <message>
        <source>Shuffle generator</source>
        <translation>Mischgenerator</translation>
    </message>
    <message>
        <source>Clashes over time</source>
        <translation>Konflikte im Verlauf</translation>
    </message>
    <message>
        <source>Play this puzzle</source>
        <translation>Dieses Rätsel spielen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Konflikte</translation>
    </message>
</context>
<context>
    <name>parlor::tictactoe::Page</name>
    <message>
        <source>X and O take turns to mark an empty cell, and X begins. The first to fill a line of the agreed length, across, down or diagonally, wins. A longer line wins too.</source>
        <translation>X und O setzen abwechselnd ihr Zeichen in ein leeres Feld, X beginnt. Wer zuerst eine Reihe der vereinbarten Länge füllt, waagerecht, senkrecht oder diagonal, gewinnt. Auch eine längere Reihe gewinnt.</translation>
    </message>
    <message>
        <source>Classic is 3×3. Full line asks for a whole row of a larger square. Five in a row is played on 15×15. Custom takes any board up to 19×19 and any length.</source>
        <translation>„Klassisch“ ist 3×3. „Volle Reihe“ verlangt eine ganze Reihe eines größeren Quadrats. „Fünf in einer Reihe“ wird auf 15×15 gespielt. „Eigenes“ erlaubt jedes Brett bis 19×19 und jede Länge.</translation>
    </message>
    <message>
        <source>Beginner overlooks things, Casual blocks what it sees, and Skilled plans ahead. Master is perfect on boards up to 5×4, and searches threats on larger ones.</source>
        <translation>„Anfänger“ übersieht manches, „Amateur“ blockiert, was er sieht, und „Könner“ plant voraus. „Meister“ spielt auf Brettern bis 5×4 perfekt und berechnet auf größeren die Drohungen.</translation>
    </message>
    <message>
        <source>Cell values say how the game ends, with perfect play on both sides, if you mark that cell. They and hints count as help.</source>
        <translation>Die Feldwerte sagen, wie das Spiel bei beiderseits perfektem Spiel endet, wenn du auf dieses Feld setzt. Sie zählen wie Tipps als Hilfe.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <translation>Feld wählen</translation>
    </message>
    <message>
        <source>Mark it</source>
        <translation>Zeichen setzen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Könner</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Du spielst</translation>
    </message>
    <message>
        <source>X, first</source>
        <translation>X, beginnt</translation>
    </message>
    <message>
        <source>O, second</source>
        <translation>O, zieht nach</translation>
    </message>
    <message>
        <source>Show each cell&apos;s value</source>
        <translation>Wert jedes Felds zeigen</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Wird gelöst</translation>
    </message>
    <message>
        <source>This position is too large to solve. Values will appear once fewer cells are left.</source>
        <translation>Diese Stellung ist zu groß zum Lösen. Die Werte erscheinen, sobald weniger Felder frei sind.</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a game&apos;s result</comment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Der Computer gewinnt</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 am Zug</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
    <message>
        <source>%1 in a row on %2×%3. You are %4.</source>
        <translation>%1 in einer Reihe auf %2×%3. Du bist %4.</translation>
    </message>
    <message>
        <source>%1 in a row on %2×%3</source>
        <translation>%1 in einer Reihe auf %2×%3</translation>
    </message>
    <message>
        <source>The computer marks %1</source>
        <translation>Der Computer setzt auf %1</translation>
    </message>
    <message>
        <source>The board is full, and nobody has %1 in a row.</source>
        <translation>Das Brett ist voll, und niemand hat %1 in einer Reihe.</translation>
    </message>
    <message>
        <source>%1 has %2 in a row.</source>
        <translation>%1 hat %2 in einer Reihe.</translation>
    </message>
    <message>
        <source>The computer has %1 in a row. Undo to try another move.</source>
        <translation>Der Computer hat %1 in einer Reihe. Nimm den Zug zurück, um einen anderen zu versuchen.</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 in einer Reihe</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
</context>
<context>
    <name>parlor::tictactoe::VariantControls</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Full line</source>
        <translation>Volle Reihe</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Fünf in einer Reihe</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>the length of the board&apos;s side</comment>
        <translation>Seitenlänge</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>In a row</source>
        <comment>the length of a winning line</comment>
        <translation>In einer Reihe</translation>
    </message>
</context>
<context>
    <name>parlor::tictactoe::View</name>
    <message>
        <source>Win</source>
        <comment>a game&apos;s result</comment>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a game&apos;s result</comment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Loss</source>
        <comment>a game&apos;s result</comment>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>empty, %1</source>
        <translation>leer, %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1, last move</source>
        <translation>%1, letzter Zug</translation>
    </message>
</context>
<context>
    <name>parlor::today::MonthView</name>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>parlor::today::Overview</name>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Days in a row with a win</source>
        <translation>Tage in Folge mit Sieg</translation>
    </message>
    <message>
        <source>Each day&apos;s challenges are the same for everyone. Past days can still be played.</source>
        <translation>Die Tagesaufgaben sind für alle gleich. Vergangene Tage kannst du nachholen.</translation>
    </message>
    <message>
        <source>Your mistakes to try again: %1</source>
        <translation>Deine Fehler zum Wiederholen: %1</translation>
    </message>
    <message>
        <source>Start a game</source>
        <translation>Ein Spiel beginnen</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>Weiter, wo du aufgehört hast</translation>
    </message>
    <message>
        <source>All %L1 unfinished</source>
        <comment>opens the list of games</comment>
        <translation>Alle %L1 offenen</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a date format for QLocale</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Today&apos;s challenges</source>
        <translation>Heutige Tagesaufgaben</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date format for QLocale</comment>
        <translation>dddd, d. MMMM</translation>
    </message>
</context>
<context>
    <name>parlor::today::Page</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Regal</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Every game that has a move is kept on the shelf, finished or not, with its undo history. So is every drawing and every edited board. Nothing goes until you delete it.</source>
        <translation>Jedes Spiel mit mindestens einem Zug kommt ins Regal, ob beendet oder nicht, samt Verlauf zum Rückgängigmachen. Ebenso jede Zeichnung und jedes bearbeitete Brett. Nichts verschwindet, bis du es löschst.</translation>
    </message>
    <message>
        <source>Today shows the unfinished games and the daily challenges. Shelf lists everything, to search, name, star, replay and export. Progress charts your results.</source>
        <translation>„Heute“ zeigt die offenen Spiele und die Tagesaufgaben. „Regal“ listet alles auf, zum Suchen, Benennen, Markieren, Abspielen und Exportieren. „Fortschritt“ zeigt deine Ergebnisse im Diagramm.</translation>
    </message>
    <message>
        <source>A backup is one file. Opening it on another machine adds what that shelf lacks, and takes nothing away.</source>
        <translation>Eine Sicherung ist eine einzige Datei. Öffnest du sie auf einem anderen Rechner, ergänzt sie, was dort im Regal fehlt, und nimmt nichts weg.</translation>
    </message>
    <message>
        <source>Go on with a game</source>
        <translation>Ein Spiel fortsetzen</translation>
    </message>
    <message>
        <source>Search the shelf</source>
        <translation>Regal durchsuchen</translation>
    </message>
    <message>
        <source>Delete the game</source>
        <translation>Spiel löschen</translation>
    </message>
    <message>
        <source>Undo that</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>Come back here</source>
        <translation>Hierher zurück</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>What was deleted is now erased.</source>
        <translation>Das Gelöschte ist nun endgültig entfernt.</translation>
    </message>
    <message>
        <source>The whole shelf</source>
        <translation>Das ganze Regal</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Einlesen…</translation>
    </message>
    <message>
        <source>Clear all history</source>
        <translation>Ganzen Verlauf löschen</translation>
    </message>
    <message>
        <source>All games, results and scores are deleted. %1 undoes it, until you erase them under Result ▸ Deleted.</source>
        <translation>Alle Spiele, Ergebnisse und Punktestände sind gelöscht. %1 macht das rückgängig, bis du sie unter Ergebnis ▸ Gelöscht endgültig entfernst.</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder Pause</translation>
    </message>
    <message>
        <source>A move back or on</source>
        <translation>Ein Zug zurück oder vor</translation>
    </message>
    <message>
        <source>Back to the shelf</source>
        <translation>Zurück zum Regal</translation>
    </message>
    <message>
        <source>Go to a game</source>
        <translation>Zu einem Spiel</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a date format for QLocale</comment>
        <translation>dddd, d. MMMM yyyy</translation>
    </message>
    <message>
        <source>It is back on the shelf.</source>
        <translation>Es steht wieder im Regal.</translation>
    </message>
    <message>
        <source>Deleted. %1 undoes it.</source>
        <translation>Gelöscht. %1 macht das rückgängig.</translation>
    </message>
    <message>
        <source>Reading the game</source>
        <translation>Spiel wird gelesen</translation>
    </message>
    <message>
        <source>Saved game, which shows what is hidden and so counts as help</source>
        <translation>Spielstand, der Verborgenes zeigt und daher als Hilfe zählt</translation>
    </message>
    <message>
        <source>Saved game, with its history</source>
        <translation>Spielstand mit Verlauf</translation>
    </message>
    <message>
        <source>Backup of the whole shelf</source>
        <translation>Sicherung des ganzen Regals</translation>
    </message>
    <message>
        <source>Every result</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Merging %1</source>
        <translation>%1 wird eingelesen</translation>
    </message>
    <message>
        <source>%1 is merged. Games added: %L2.</source>
        <translation>%1 ist eingelesen. Hinzugefügte Spiele: %L2.</translation>
    </message>
</context>
<context>
    <name>parlor::today::ProgressView</name>
    <message>
        <source>On your own</source>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Time or length</source>
        <translation>Zeit oder Länge</translation>
    </message>
    <message>
        <source>Share of wins</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <comment>the longest run of wins</comment>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Length %1</source>
        <comment>a snake&apos;s length</comment>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a number of games</comment>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a number of games</comment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Games appear here when they are won, lost or drawn.</source>
        <translation>Spiele erscheinen hier, sobald sie gewonnen, verloren oder remis sind.</translation>
    </message>
    <message>
        <source>Each win</source>
        <translation>Jeder Sieg</translation>
    </message>
    <message>
        <source>Each game</source>
        <translation>Jedes Spiel</translation>
    </message>
    <message>
        <source>%1, %2: percent won</source>
        <comment>%1 is a game and %2 its level</comment>
        <translation>%1, %2: Siege in Prozent</translation>
    </message>
    <message>
        <source>%1, %2: seconds to win</source>
        <comment>%1 is a game and %2 its level</comment>
        <translation>%1, %2: Sekunden bis zum Sieg</translation>
    </message>
    <message>
        <source>%1, %2: length</source>
        <comment>%1 is a game and %2 its level</comment>
        <translation>%1, %2: Länge</translation>
    </message>
</context>
<context>
    <name>parlor::today::ReplayView</name>
    <message>
        <source>Play</source>
        <comment>run the replay</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a move of a game</comment>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Back to the shelf</source>
        <translation>Zurück zum Regal</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>parlor::today::ShelfView</name>
    <message>
        <source>Unfinished</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>a game&apos;s result</comment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Games on the shelf</source>
        <translation>Spiele im Regal</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>Erase all that is deleted, for good</source>
        <translation>Gelöschtes endgültig entfernen</translation>
    </message>
    <message>
        <source>Search names, tags and players</source>
        <translation>Namen, Schlagwörter und Spieler suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Mit Stern</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Before this year</source>
        <translation>Frühere Jahre</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a verb, on a button</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>Nothing here. A game is kept from its first move.</source>
        <translation>Hier ist nichts. Ein Spiel wird ab seinem ersten Zug aufbewahrt.</translation>
    </message>
    <message>
        <source>The newest %L1 of %L2</source>
        <translation>Die neuesten %L1 von %L2</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Spiele: %L1</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Mit Hilfe gewonnen</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a verb, on a button</comment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
</TS>
