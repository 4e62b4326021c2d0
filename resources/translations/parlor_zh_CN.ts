<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Chart</name>
    <message>
        <source>Open</source>
        <comment>a price of a bar</comment>
        <translation>开盘</translation>
    </message>
    <message>
        <source>High</source>
        <comment>a price of a bar</comment>
        <translation>最高</translation>
    </message>
    <message>
        <source>Low</source>
        <comment>a price of a bar</comment>
        <translation>最低</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>a price of a bar</comment>
        <translation>收盘</translation>
    </message>
    <message>
        <source>Average of the last %1</source>
        <comment>%1 is a number of games</comment>
        <translation>最近 %1 局平均</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Keys</source>
        <comment>of the keyboard</comment>
        <translation>按键</translation>
    </message>
    <message>
        <source>In every tab</source>
        <translation>所有标签页通用</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Go to tab</source>
        <translation>转到标签页</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>输入名称</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>About Parlor</source>
        <translation>关于 Parlor</translation>
    </message>
    <message>
        <source>Parlor %1
Classic games and tools, under the MIT licence. Built with Qt %2.

Your games, settings and the log are in %3</source>
        <translation>Parlor %1
经典游戏与工具，采用 MIT 许可证。使用 Qt %2 构建。

你的游戏、设置和日志位于 %3</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Saved game, with its history</source>
        <translation>存档，含历史记录</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>This tab cannot write .%1 files, so nothing was exported.</source>
        <translation>此标签页不能写出 .%1 文件，所以没有导出任何内容。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Control-click</source>
        <translation>按住 Control 单击</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键单击</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Classic games and tools.</source>
        <translation>经典游戏与工具。</translation>
    </message>
    <message>
        <source>A file to open, in the tab that it belongs to.</source>
        <translation>要打开的文件，将在它所属的标签页中打开。</translation>
    </message>
    <message>
        <source>Start on this tab: %1.</source>
        <translation>启动时显示此标签页：%1。</translation>
    </message>
    <message>
        <source>Write ID.png for every tab into this folder, and exit. Needs no display.</source>
        <translation>为每个标签页在此文件夹中写入 ID.png，然后退出。无需显示器。</translation>
    </message>
    <message>
        <source>light or dark, for this run.</source>
        <translation>light 或 dark，仅对本次运行有效。</translation>
    </message>
    <message>
        <source>The window&apos;s size.</source>
        <translation>窗口大小。</translation>
    </message>
    <message>
        <source>Parlor is already running, so its window takes over.</source>
        <translation>Parlor 已在运行，将交给它的窗口处理。</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>The part to keep</source>
        <translation>要保留的部分</translation>
    </message>
    <message>
        <source>%1 by %2 pixels, from %3, %4</source>
        <translation>%1×%2 像素，起点 (%3, %4)</translation>
    </message>
    <message>
        <source>Crop the picture</source>
        <translation>裁剪图片</translation>
    </message>
    <message>
        <source>Drag round the maze. The arrows move the top left corner, and with Shift the bottom right.</source>
        <translation>拖动以框住迷宫。方向键移动左上角，按住 Shift 则移动右下角。</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>BMP picture</source>
        <translation>BMP 图片</translation>
    </message>
    <message>
        <source>PDF to print</source>
        <translation>打印用 PDF</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>%1, with the route</source>
        <translation>%1，含路线</translation>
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
        <translation>粘贴的数据</translation>
    </message>
</context>
<context>
    <name>Tab</name>
    <message>
        <source>Set board</source>
        <translation>指定棋盘</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Daily, %1</source>
        <comment>the daily challenge of a date</comment>
        <translation>每日挑战，%1</translation>
    </message>
</context>
<context>
    <name>content</name>
    <message>
        <source>The House of Games</source>
        <translation>游戏之家</translation>
    </message>
    <message>
        <source>Twenty rooms, and a game in each. Finish one to learn the password of the next. Press Play to begin.</source>
        <translation>二十个房间，每间都有一个游戏。过了一间，就能得知下一间的口令。按“开始”出发吧。</translation>
    </message>
    <message>
        <source>The front gate</source>
        <translation>大门</translation>
    </message>
    <message>
        <source>Your great-aunt has left you her house, and a note: &quot;Every door is a game.&quot; The first is the path to the porch. Walk from S to E with the arrow keys, or click where you want to go.</source>
        <translation>姑婆把她的宅子留给了你，还附了一张字条：“每扇门都是一个游戏。”第一个就是通往门廊的小径。用方向键从 S 走到 E，或者单击你想去的地方。</translation>
    </message>
    <message>
        <source>Walk from S to E.</source>
        <translation>从 S 走到 E。</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>不用提示</translation>
    </message>
    <message>
        <source>No wrong turn</source>
        <translation>不走错路</translation>
    </message>
    <message>
        <source>The porch</source>
        <translation>门廊</translation>
    </message>
    <message>
        <source>There is no bell, only two dice on the sill. She always said that two sixes, Box-Cars, are the proper way to knock. Press Space to throw. It comes once in 36 throws on average, so keep knocking.</source>
        <translation>门上没有铃，只有窗台上的两颗骰子。她总说，掷出两个六，也就是“天牌”，才算敲门的正经规矩。按空格键掷骰。平均 36 次才出一回，所以接着敲吧。</translation>
    </message>
    <message>
        <source>Throw Box-Cars: two sixes.</source>
        <translation>掷出天牌：两个六。</translation>
    </message>
    <message>
        <source>Within 72 throws</source>
        <translation>72 次以内</translation>
    </message>
    <message>
        <source>Within 36</source>
        <translation>36 次以内</translation>
    </message>
    <message>
        <source>The doorman</source>
        <translation>门房</translation>
    </message>
    <message>
        <source>A clockwork doorman has a game half played, and you are X. One threat he can block, but not two at once. Find the move that makes two.</source>
        <translation>发条做的门房守着一盘下到一半的棋，你执 X。一处威胁他挡得住，两处同时来就不行了。找出能造成两处威胁的那一步。</translation>
    </message>
    <message>
        <source>Get three in a row.</source>
        <translation>连成三子。</translation>
    </message>
    <message>
        <source>In two moves</source>
        <translation>两步以内</translation>
    </message>
    <message>
        <source>The guest book</source>
        <translation>访客簿</translation>
    </message>
    <message>
        <source>Each row, each column and each box of the guest book holds the digits 1 to 9 once, but a few have faded. Click a gap and type what is missing. If you are stuck, Hint says why a digit belongs.</source>
        <translation>访客簿的每一行、每一列、每一宫里，数字 1 到 9 都各有一个，只是有几个已经褪了色。单击空格，填上缺的数字。要是卡住了，“提示”会告诉你某个数字为什么该填在那里。</translation>
    </message>
    <message>
        <source>Fill in the missing digits.</source>
        <translation>填上缺少的数字。</translation>
    </message>
    <message>
        <source>In two minutes</source>
        <translation>两分钟以内</translation>
    </message>
    <message>
        <source>The cellar</source>
        <translation>地窖</translation>
    </message>
    <message>
        <source>The cellar floor is set with mousetraps. Start at the marked tile. A number counts the traps that touch it; right-click to flag one. This floor never needs a guess.</source>
        <translation>地窖的地上布满了捕鼠夹。从有标记的那块地砖开始。数字表示它周围有几个夹子；右键单击可以插旗标记。这里的地面从来不用靠猜。</translation>
    </message>
    <message>
        <source>Open every safe tile.</source>
        <translation>翻开每一块安全的地砖。</translation>
    </message>
    <message>
        <source>The kitchen garden</source>
        <translation>菜园</translation>
    </message>
    <message>
        <source>A grass snake keeps the beds clear of berries. Steer it with the arrow keys: each blue berry makes it longer. It must not hit the fence or itself.</source>
        <translation>一条草蛇负责清理菜畦里的浆果。用方向键指挥它：每吃一颗蓝色浆果，它就长一截。别让它撞上篱笆，也别撞上自己。</translation>
    </message>
    <message>
        <source>Grow to 10.</source>
        <translation>长到 10 节。</translation>
    </message>
    <message>
        <source>In 90 steps</source>
        <translation>90 步以内</translation>
    </message>
    <message>
        <source>The study</source>
        <translation>书房</translation>
    </message>
    <message>
        <source>Her last game of chess is still on the desk, one move from its end. The black king is shut in by his own pawns. Click a white piece to see where it can go.</source>
        <translation>她的最后一盘国际象棋还摆在书桌上，离终局只差一步。黑王被自己的兵堵住了去路。单击白子，看看它能走到哪里。</translation>
    </message>
    <message>
        <source>Checkmate in one move.</source>
        <translation>一步将杀。</translation>
    </message>
    <message>
        <source>In 30 seconds</source>
        <translation>30 秒以内</translation>
    </message>
    <message>
        <source>The bureau</source>
        <translation>写字台</translation>
    </message>
    <message>
        <source>The bureau&apos;s lock has four wheels, numbered 1 to 6. Type a guess and press Enter. A solid peg means a right digit in the right place; a hollow one, a right digit elsewhere.</source>
        <translation>写字台的锁有四个转轮，各刻着 1 到 6。输入你的猜测，再按回车键。实心钉表示数字和位置都对；空心钉表示数字对，但位置不对。</translation>
    </message>
    <message>
        <source>Break the code.</source>
        <translation>破解密码。</translation>
    </message>
    <message>
        <source>In six guesses</source>
        <translation>六次以内</translation>
    </message>
    <message>
        <source>The portraits</source>
        <translation>肖像</translation>
    </message>
    <message>
        <source>Five queens hang on the stairs, and none will share a row, a column or a diagonal with another. Click a square to hang one, and again to take her down.</source>
        <translation>楼梯旁要挂五位皇后的肖像，可她们谁也不肯与别人同行、同列或同在一条斜线上。单击格子挂上一幅，再次单击则取下。</translation>
    </message>
    <message>
        <source>Place five queens at peace.</source>
        <translation>让五位皇后相安无事。</translation>
    </message>
    <message>
        <source>Moving none twice</source>
        <translation>每幅都只挂一次</translation>
    </message>
    <message>
        <source>The nursery</source>
        <translation>儿童房</translation>
    </message>
    <message>
        <source>The rocking horse moves as a knight does: two squares one way, then one across. Ride it over every square once. Each square shows how many ways lead on from it; go where there are fewest.</source>
        <translation>木马的走法和国际象棋的马一样：朝一个方向走两格，再横着走一格。骑着它把每一格都走一次。每格都显示着它还有几条出路；往出路最少的地方走。</translation>
    </message>
    <message>
        <source>Visit every square once.</source>
        <translation>每一格都走一次。</translation>
    </message>
    <message>
        <source>The hedges</source>
        <translation>树篱</translation>
    </message>
    <message>
        <source>The hedge maze has many ways through, and the gardener will accept only the shortest. Look before you walk. Undo takes a step back for free.</source>
        <translation>树篱迷宫有许多条路可以穿过，园丁却只认最短的那条。看清楚再走。用“撤销”退回一步，不会多算步数。</translation>
    </message>
    <message>
        <source>Walk from S to E in the fewest steps.</source>
        <translation>用最少的步数从 S 走到 E。</translation>
    </message>
    <message>
        <source>In 90 seconds</source>
        <translation>90 秒以内</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>藏书室</translation>
    </message>
    <message>
        <source>The catalogue is a whole Sudoku, and the librarian frowns on hints. Take one digit at a time, and look for a box where it has only one place left.</source>
        <translation>藏书目录是一整道数独，而管理员见了提示就皱眉。一次只看一个数字，找找它在哪一宫里只剩一个位置。</translation>
    </message>
    <message>
        <source>Finish with no hint.</source>
        <translation>不用提示完成。</translation>
    </message>
    <message>
        <source>In twelve minutes</source>
        <translation>十二分钟以内</translation>
    </message>
    <message>
        <source>In six</source>
        <translation>六分钟以内</translation>
    </message>
    <message>
        <source>The armoury</source>
        <translation>兵器室</translation>
    </message>
    <message>
        <source>Black&apos;s rook guards the back rank, and he thinks that enough. Sometimes the way in is to give up your best piece.</source>
        <translation>黑方的车守着底线，他以为这就够了。有时候，要想攻进去，就得舍弃你最好的棋子。</translation>
    </message>
    <message>
        <source>Checkmate in two moves.</source>
        <translation>两步将杀。</translation>
    </message>
    <message>
        <source>In a minute</source>
        <translation>一分钟以内</translation>
    </message>
    <message>
        <source>The orchard</source>
        <translation>果园</translation>
    </message>
    <message>
        <source>Among the windfalls lie magenta toadstools, marked with a cross. They are poison. Leave yourself room: a long snake is its own worst wall.</source>
        <translation>落果之间长着洋红色的毒蘑菇，上面画着叉，千万吃不得。给自己留些余地：蛇一长，自己就成了最难躲的墙。</translation>
    </message>
    <message>
        <source>Grow to 20.</source>
        <translation>长到 20 节。</translation>
    </message>
    <message>
        <source>In 350 steps</source>
        <translation>350 步以内</translation>
    </message>
    <message>
        <source>The map room</source>
        <translation>地图室</translation>
    </message>
    <message>
        <source>This game is for land, not the king. A square is yours when more of your pieces attack it than his. Bring every piece out to where it sees far, and watch the count grow.</source>
        <translation>这盘棋争的是地盘，不是王。攻击某一格的棋子你比他多，那一格就归你。把每个棋子都调到视野开阔的地方，看着数字往上涨吧。</translation>
    </message>
    <message>
        <source>Hold 40 squares of territory.</source>
        <translation>占据 40 格领地。</translation>
    </message>
    <message>
        <source>In ten moves</source>
        <translation>十步以内</translation>
    </message>
    <message>
        <source>The ballroom</source>
        <translation>舞厅</translation>
    </message>
    <message>
        <source>Forty boards of the ballroom floor are rotten. Where one number tells you nothing, set it beside its neighbour. Click a number that has all its flags to open the rest around it.</source>
        <translation>舞厅的地板有四十块已经朽了。单看一个数字看不出名堂时，就把它和旁边的数字放在一起看。单击旗已插齐的数字，可以翻开它周围其余的地板。</translation>
    </message>
    <message>
        <source>In five minutes</source>
        <translation>五分钟以内</translation>
    </message>
    <message>
        <source>The safe</source>
        <translation>保险箱</translation>
    </message>
    <message>
        <source>The safe has ten digits to a wheel, and they may repeat. After six tries it locks for the night. Make every guess one that could be the answer.</source>
        <translation>保险箱的每个转轮上都有十个数字，而且可以重复。试过六次，它就会锁上一整夜。每一次都要猜有可能是答案的数。</translation>
    </message>
    <message>
        <source>Break the code in six guesses.</source>
        <translation>在六次以内破解密码。</translation>
    </message>
    <message>
        <source>In five</source>
        <translation>五次以内</translation>
    </message>
    <message>
        <source>The long gallery</source>
        <translation>长廊</translation>
    </message>
    <message>
        <source>Eight queens this time. Two are already hung, and are best left where they are. Fill first the row or column with the fewest safe squares.</source>
        <translation>这回是八位皇后。有两位已经挂好，最好别去动她们。先从安全格最少的行或列挂起。</translation>
    </message>
    <message>
        <source>Place eight queens at peace.</source>
        <translation>让八位皇后相安无事。</translation>
    </message>
    <message>
        <source>The stables</source>
        <translation>马厩</translation>
    </message>
    <message>
        <source>The horse must cover the whole yard and end one leap from where it began. Take the corners when you can, and keep a way home open to the last.</source>
        <translation>这匹马得踏遍整个院子，最后停在离起点一跃之遥的地方。有机会就先走角落，还要把回家的路一直留到最后。</translation>
    </message>
    <message>
        <source>Complete a closed tour.</source>
        <translation>完成一条闭合巡游。</translation>
    </message>
    <message>
        <source>In ten minutes</source>
        <translation>十分钟以内</translation>
    </message>
    <message>
        <source>The attic</source>
        <translation>阁楼</translation>
    </message>
    <message>
        <source>On the last door is the puzzle that she never finished, and a pencil on a string. Single digits will not be enough: write notes (press N), and look for patterns among them.</source>
        <translation>最后一扇门上，是她始终没能做完的那道题，旁边用绳子拴着一支铅笔。光盯着单个数字是不够的：记下笔记（按 N），再从中寻找规律。</translation>
    </message>
    <message>
        <source>Finish her last puzzle.</source>
        <translation>做完她的最后一道题。</translation>
    </message>
    <message>
        <source>In half an hour</source>
        <translation>半小时以内</translation>
    </message>
    <message>
        <source>Main Gate</source>
        <translation>正门</translation>
    </message>
    <message>
        <source>Bike Shed</source>
        <translation>自行车棚</translation>
    </message>
    <message>
        <source>Back Lot</source>
        <translation>后院</translation>
    </message>
    <message>
        <source>Campus Mail</source>
        <translation>校园信箱</translation>
    </message>
    <message>
        <source>Laundry</source>
        <translation>洗衣房</translation>
    </message>
    <message>
        <source>Tuition Due</source>
        <translation>缴学费</translation>
    </message>
    <message>
        <source>South Shuttle</source>
        <translation>校车南站</translation>
    </message>
    <message>
        <source>Shuttles</source>
        <translation>校车</translation>
    </message>
    <message>
        <source>Pottery Studio</source>
        <translation>陶艺室</translation>
    </message>
    <message>
        <source>Arts</source>
        <translation>艺术</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>突发事件</translation>
    </message>
    <message>
        <source>Music Rooms</source>
        <translation>琴房</translation>
    </message>
    <message>
        <source>Little Theatre</source>
        <translation>小剧场</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Noodle Bar</source>
        <translation>面馆</translation>
    </message>
    <message>
        <source>Dining</source>
        <translation>餐饮</translation>
    </message>
    <message>
        <source>Boiler House</source>
        <translation>锅炉房</translation>
    </message>
    <message>
        <source>Utilities</source>
        <translation>公用设施</translation>
    </message>
    <message>
        <source>Coffee Cart</source>
        <translation>咖啡车</translation>
    </message>
    <message>
        <source>Dining Hall</source>
        <translation>食堂</translation>
    </message>
    <message>
        <source>West Shuttle</source>
        <translation>校车西站</translation>
    </message>
    <message>
        <source>Tennis Courts</source>
        <translation>网球场</translation>
    </message>
    <message>
        <source>Sports</source>
        <translation>体育</translation>
    </message>
    <message>
        <source>Boat House</source>
        <translation>船库</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>体育场</translation>
    </message>
    <message>
        <source>The Lawn</source>
        <translation>大草坪</translation>
    </message>
    <message>
        <source>Map Room</source>
        <translation>地图室</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>人文</translation>
    </message>
    <message>
        <source>Poetry House</source>
        <translation>诗社</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>图书馆</translation>
    </message>
    <message>
        <source>North Shuttle</source>
        <translation>校车北站</translation>
    </message>
    <message>
        <source>Wind Tunnel</source>
        <translation>风洞</translation>
    </message>
    <message>
        <source>Engineering</source>
        <translation>工程</translation>
    </message>
    <message>
        <source>Robot Lab</source>
        <translation>机器人实验室</translation>
    </message>
    <message>
        <source>Server Room</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Machine Shop</source>
        <translation>金工车间</translation>
    </message>
    <message>
        <source>Go Home</source>
        <translation>回家</translation>
    </message>
    <message>
        <source>Fossil Hall</source>
        <translation>化石馆</translation>
    </message>
    <message>
        <source>Sciences</source>
        <translation>理科</translation>
    </message>
    <message>
        <source>Herb Garden</source>
        <translation>药草园</translation>
    </message>
    <message>
        <source>Star Dome</source>
        <translation>天文馆</translation>
    </message>
    <message>
        <source>East Shuttle</source>
        <translation>校车东站</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>钟楼</translation>
    </message>
    <message>
        <source>Old Quad</source>
        <translation>老校区</translation>
    </message>
    <message>
        <source>Late Fees</source>
        <translation>滞纳金</translation>
    </message>
    <message>
        <source>Great Hall</source>
        <translation>大礼堂</translation>
    </message>
    <message>
        <source>Parlor Campus</source>
        <translation>Parlor 校园</translation>
    </message>
    <message>
        <source>Visitors are waiting for you</source>
        <translation>有访客在等你</translation>
    </message>
    <message>
        <source>You have caught a cold</source>
        <translation>你感冒了</translation>
    </message>
    <message>
        <source>You skipped breakfast</source>
        <translation>你没吃早饭</translation>
    </message>
    <message>
        <source>Your essay is due tomorrow</source>
        <translation>你的论文明天就要交</translation>
    </message>
    <message>
        <source>You are to receive a prize</source>
        <translation>你要去领奖</translation>
    </message>
    <message>
        <source>The field trip is leaving</source>
        <translation>野外考察队要出发了</translation>
    </message>
    <message>
        <source>It starts to rain</source>
        <translation>下起雨来了</translation>
    </message>
    <message>
        <source>The caretaker needs a hand</source>
        <translation>校工需要人搭把手</translation>
    </message>
    <message>
        <source>You dropped your keys</source>
        <translation>你把钥匙掉了</translation>
    </message>
    <message>
        <source>A quiet day</source>
        <translation>平静的一天</translation>
    </message>
    <message>
        <source>A parcel is waiting</source>
        <translation>有个包裹等你去取</translation>
    </message>
    <message>
        <source>Your family misses you</source>
        <translation>家里人想你了</translation>
    </message>
    <message>
        <source>Only leaflets</source>
        <translation>只有几张传单</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>items of a list</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The %1 deck has more than %2 kinds of card.</source>
        <translation>“%1”牌堆的卡牌超过了 %2 种。</translation>
    </message>
    <message>
        <source>The %1 deck has no cards, but a square draws from it.</source>
        <translation>“%1”牌堆没有卡牌，却有格子要从中抽牌。</translation>
    </message>
    <message>
        <source>A board has four equal sides and from %1 to %2 squares, but this has %3.</source>
        <translation>棋盘须四边等长，有 %1 到 %2 格，而这个有 %3 格。</translation>
    </message>
    <message>
        <source>A board has one Home square, but this has %1.</source>
        <translation>棋盘须恰有一格是“家”，而这个有 %1 格。</translation>
    </message>
    <message>
        <source>Square %1 needs a name, on one line.</source>
        <translation>第 %1 格需要名称，且只能占一行。</translation>
    </message>
    <message>
        <source>there is no square %1; they run from 0 to %2</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>没有第 %1 格，编号是从 0 到 %2</translation>
    </message>
    <message>
        <source>a move is from 1 to %1 steps, forward or back</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>只能前进或后退 1 到 %1 步</translation>
    </message>
    <message>
        <source>the board has no shuttle</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>棋盘上没有校车站</translation>
    </message>
    <message>
        <source>the board has no utility</source>
        <comment>what is wrong with a card, after a colon</comment>
        <translation>棋盘上没有公用设施</translation>
    </message>
    <message>
        <source>%1 card %2: %3.</source>
        <comment>a deck&apos;s name, a card&apos;s number, and what is wrong with it</comment>
        <translation>“%1”第 %2 张卡牌：%3。</translation>
    </message>
    <message>
        <source>Contingency</source>
        <comment>a deck&apos;s name</comment>
        <translation>突发事件</translation>
    </message>
    <message>
        <source>Campus Mail</source>
        <comment>a deck&apos;s name</comment>
        <translation>校园信箱</translation>
    </message>
    <message>
        <source>The key %1 means nothing here.</source>
        <translation>键 %1 在这里没有意义。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, item %2 (from 0): %3</source>
        <translation>“%1”的第 %2 项（从 0 数起）：%3</translation>
    </message>
    <message>
        <source>The dice must be from 2d%1 to 2d%2, not %3.</source>
        <translation>骰子须在 2d%1 到 2d%2 之间，不能是 %3。</translation>
    </message>
    <message>
        <source>%1 is not a card. They are stay, jail, goto N, back N, forward N, next railway and next utility.</source>
        <translation>%1 不是卡牌。可用的有 stay、jail、goto N、back N、forward N、next railway 和 next utility。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must give the number of copies for each card.</source>
        <translation>“%1”须给出每种卡牌的张数。</translation>
    </message>
    <message>
        <source>Square %1 is in &quot;%2&quot; but is already something else.</source>
        <translation>第 %1 格列在“%2”中，但它已另有用途。</translation>
    </message>
    <message>
        <source>Rolled %1 and %2, to %3.</source>
        <translation>掷出 %1 和 %2，走到“%3”。</translation>
    </message>
    <message>
        <source>Rolled %1 and %2: no double, so the token stays at Home.</source>
        <translation>掷出 %1 和 %2：不是对子，棋子留在家里。</translation>
    </message>
    <message>
        <source>Rolled %1 and %2, to %3: sent Home.</source>
        <translation>掷出 %1 和 %2，走到“%3”：被送回家。</translation>
    </message>
    <message>
        <source>Rolled %1 and %2, the third double running: sent Home.</source>
        <translation>掷出 %1 和 %2，连续第三次对子：被送回家。</translation>
    </message>
    <message>
        <source>“%1”: stay.</source>
        <translation>“%1”：原地不动。</translation>
    </message>
    <message>
        <source>“%1”: sent Home.</source>
        <translation>“%1”：被送回家。</translation>
    </message>
    <message>
        <source>“%1”: go to %2.</source>
        <translation>“%1”：前往“%2”。</translation>
    </message>
    <message>
        <source>The saved landings do not fit the board.</source>
        <translation>保存的停留次数与棋盘不符。</translation>
    </message>
    <message>
        <source>%1 is checkmate.</source>
        <translation>%1 将杀。</translation>
    </message>
    <message>
        <source>%1 mates in %2: %3</source>
        <translation>%1 可 %2 步杀：%3</translation>
    </message>
    <message>
        <source>%1 is the only legal move.</source>
        <translation>%1 是唯一的合法着法。</translation>
    </message>
    <message>
        <source>%1 holds out longest: mate in %2 cannot be stopped.</source>
        <translation>%1 能坚持最久：对方的 %2 步杀已无法阻止。</translation>
    </message>
    <message>
        <source>%1 stops the threat of mate by %2.</source>
        <translation>%1 化解了 %2 的杀棋威胁。</translation>
    </message>
    <message>
        <source>%1 wins material: %2</source>
        <translation>%1 可以得子：%2</translation>
    </message>
    <message>
        <source>%1 makes a new knight.</source>
        <translation>%1 升变为马。</translation>
    </message>
    <message>
        <source>%1 makes a new bishop.</source>
        <translation>%1 升变为象。</translation>
    </message>
    <message>
        <source>%1 makes a new rook.</source>
        <translation>%1 升变为车。</translation>
    </message>
    <message>
        <source>%1 makes a new queen.</source>
        <translation>%1 升变为后。</translation>
    </message>
    <message>
        <source>%1 is the safest way out of check.</source>
        <translation>%1 是最稳妥的应将方法。</translation>
    </message>
    <message>
        <source>%1 keeps the position a draw with best play.</source>
        <translation>%1 在双方最佳应对下可保持和势。</translation>
    </message>
    <message>
        <source>%1 tucks the king away and brings a rook into play.</source>
        <translation>%1 让王躲到安全处，同时出车。</translation>
    </message>
    <message>
        <source>%1 gives check and keeps the initiative: %2</source>
        <translation>%1 将军并保持主动：%2</translation>
    </message>
    <message>
        <source>%1 advances a passed pawn, which no enemy pawn can stop.</source>
        <translation>%1 推进通路兵，对方没有兵能挡住它。</translation>
    </message>
    <message>
        <source>%1 claims a share of the centre.</source>
        <translation>%1 争夺中心。</translation>
    </message>
    <message>
        <source>%1 develops the knight.</source>
        <translation>%1 出马。</translation>
    </message>
    <message>
        <source>%1 develops the bishop.</source>
        <translation>%1 出象。</translation>
    </message>
    <message>
        <source>%1 puts the rook on a file that none of its pawns blocks.</source>
        <translation>%1 把车放到没有己方兵阻挡的直线上。</translation>
    </message>
    <message>
        <source>%1 brings the king towards the centre, where an end game needs it.</source>
        <translation>%1 把王移向中心，残局正需要它在那里。</translation>
    </message>
    <message>
        <source>%1 prepares the best line found: %2</source>
        <translation>%1 为已找到的最佳变化做准备：%2</translation>
    </message>
    <message>
        <source>%1 gives %2 for %3: %4</source>
        <translation>%1 用%2换取%3：%4</translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the knight more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the knight more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 让马更活跃：能到的格子从 %3 个增至 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the bishop more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the bishop more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 让象更活跃：能到的格子从 %3 个增至 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the rook more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the rook more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 让车更活跃：能到的格子从 %3 个增至 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes the queen more active: it reaches %2 squares instead of %3.</source>
        <extracomment>Singular: &quot;%1 makes the queen more active: it reaches %2 square instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 让后更活跃：能到的格子从 %3 个增至 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains space: %2 squares held instead of %3.</source>
        <extracomment>Singular: &quot;%1 gains space: %2 square held instead of %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 扩大空间：控制的格子从 %3 个增至 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>mates allowed</source>
        <translation>漏防杀棋</translation>
    </message>
    <message>
        <source>mates missed</source>
        <translation>错失杀棋</translation>
    </message>
    <message>
        <source>pieces left to be taken</source>
        <translation>白送棋子</translation>
    </message>
    <message>
        <source>forks allowed</source>
        <translation>漏防捉双</translation>
    </message>
    <message>
        <source>pins and skewers allowed</source>
        <translation>漏防牵制和串击</translation>
    </message>
    <message>
        <source>discovered attacks allowed</source>
        <translation>漏防闪击</translation>
    </message>
    <message>
        <source>longer combinations allowed</source>
        <translation>漏防较长的战术组合</translation>
    </message>
    <message>
        <source>wins of material missed</source>
        <translation>错失得子</translation>
    </message>
    <message>
        <source>weaker plans</source>
        <translation>计划欠佳</translation>
    </message>
    <message>
        <source>It draws the game at once.</source>
        <translation>这步棋立刻导致和棋。</translation>
    </message>
    <message>
        <source>Now %1 is checkmate.</source>
        <translation>对方走 %1 即成将杀。</translation>
    </message>
    <message>
        <source>It allows mate in %1: %2.</source>
        <translation>这步棋让对方有 %1 步杀：%2。</translation>
    </message>
    <message>
        <source>It misses mate in %1, and play goes on with %2.</source>
        <translation>这步棋错过了 %1 步杀，后续是 %2。</translation>
    </message>
    <message>
        <source>It leaves a far worse position as well as losing %1, and the score goes from %2 to %3: %4.</source>
        <translation>这步棋不仅损失 %1，局面也差了很多，评分从 %2 变为 %3：%4。</translation>
    </message>
    <message>
        <source>It loses %1: %2.</source>
        <translation>这步棋损失 %1：%2。</translation>
    </message>
    <message>
        <source>It misses a way to win %1, and play goes on with %2.</source>
        <translation>这步棋错过了赢得 %1的机会，后续是 %2。</translation>
    </message>
    <message>
        <source>It leaves a worse position, and the score goes from %1 to %2: %3.</source>
        <translation>这步棋使局面变差，评分从 %1 变为 %2：%3。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>pieces given for pieces taken</comment>
        <translation>%1（换 %2）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>In your game: %1</source>
        <translation>你的实战：%1</translation>
    </message>
    <message>
        <source>No mistakes to learn from have been found.</source>
        <translation>没有发现值得学习的失误。</translation>
    </message>
    <message>
        <source>no named opening</source>
        <translation>未命名开局</translation>
    </message>
    <message>
        <source>Mistakes to learn from: %1.</source>
        <translation>值得学习的失误：%1 处。</translation>
    </message>
    <message>
        <source>By opening: %1.</source>
        <translation>按开局分：%1。</translation>
    </message>
    <message>
        <source>the opening</source>
        <comment>after: They come in</comment>
        <translation>开局</translation>
    </message>
    <message>
        <source>the middle game</source>
        <comment>after: They come in</comment>
        <translation>中局</translation>
    </message>
    <message>
        <source>the end game</source>
        <comment>after: They come in</comment>
        <translation>残局</translation>
    </message>
    <message>
        <source>Most are %1.</source>
        <comment>mistakes, by kind</comment>
        <translation>最常见的是%1。</translation>
    </message>
    <message>
        <source>They come in %1.</source>
        <comment>mistakes, by part of the game</comment>
        <translation>它们出现在%1。</translation>
    </message>
    <message>
        <source>A puzzle needs the opponent&apos;s move, and an answer to each.</source>
        <translation>习题需要有对手的着法，且每一步都有应着。</translation>
    </message>
    <message>
        <source>The file holds no puzzle.</source>
        <translation>文件中没有习题。</translation>
    </message>
    <message>
        <source>Themes: %1.</source>
        <translation>主题：%1。</translation>
    </message>
    <message>
        <source>%1 is an inaccuracy.</source>
        <translation>%1 是缓着。</translation>
    </message>
    <message>
        <source>%1 is a mistake.</source>
        <translation>%1 是错着。</translation>
    </message>
    <message>
        <source>%1 is a blunder.</source>
        <translation>%1 是败着。</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>更好的是：%1</translation>
    </message>
    <message>
        <source>The review is not of this game.</source>
        <translation>这份复盘不属于本局。</translation>
    </message>
    <message>
        <source>%1: blunders %2, mistakes %3, inaccuracies %4, accuracy %5%.</source>
        <translation>%1：败着 %2，错着 %3，缓着 %4，准确率 %5%。</translation>
    </message>
    <message>
        <source>%1 forks %2 and %3.</source>
        <translation>%1 捉双，同时攻击%2和%3。</translation>
    </message>
    <message>
        <source>%1 pins %2 to %3.</source>
        <translation>%1 牵制住%2，它身后是%3。</translation>
    </message>
    <message>
        <source>%1 skewers %2: when it steps aside, %3 is attacked.</source>
        <translation>%1 串击%2：它一躲开，%3就会受到攻击。</translation>
    </message>
    <message>
        <source>%1 uncovers an attack by %2 on %3.</source>
        <translation>%1 形成闪击，让%2攻击%3。</translation>
    </message>
    <message>
        <source>%1 wins %2, which nothing defends.</source>
        <translation>%1 吃掉%2，它没有保护。</translation>
    </message>
    <message>
        <source>%1 wins %2 for at most %3.</source>
        <translation>%1 赢得%2，代价最多是 %3。</translation>
    </message>
    <message>
        <source>%1 wins %2, which is not defended well enough.</source>
        <translation>%1 赢得%2，它的保护不够。</translation>
    </message>
    <message>
        <source>%1 saves %2, which was under attack.</source>
        <translation>%1 救出了受到攻击的子：%2。</translation>
    </message>
    <message>
        <source>%1 saves %2 by defending it.</source>
        <translation>%1 加以保护，保住了%2。</translation>
    </message>
    <message>
        <source>%1 saves %2 by stopping the attack on it.</source>
        <translation>%1 化解攻击，保住了%2。</translation>
    </message>
    <message>
        <source>%1 threatens mate by %2.</source>
        <translation>%1 威胁走 %2 将杀。</translation>
    </message>
    <message>
        <source>%1 threatens to win %2.</source>
        <translation>%1 威胁吃掉%2。</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>subject</comment>
        <translation>位于 %1 的兵</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>subject</comment>
        <translation>位于 %1 的马</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>subject</comment>
        <translation>位于 %1 的象</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>subject</comment>
        <translation>位于 %1 的车</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>subject</comment>
        <translation>位于 %1 的后</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>subject</comment>
        <translation>王</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>object</comment>
        <translation>位于 %1 的兵</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>object</comment>
        <translation>位于 %1 的马</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>object</comment>
        <translation>位于 %1 的象</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>object</comment>
        <translation>位于 %1 的车</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>object</comment>
        <translation>位于 %1 的后</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>object</comment>
        <translation>王</translation>
    </message>
    <message>
        <source>Your puzzle rating is now %1.</source>
        <translation>你的解题等级分现在是 %1。</translation>
    </message>
    <message>
        <source>A game with help or a move taken back is not rated.</source>
        <translation>得到过帮助或悔过棋的对局不计等级分。</translation>
    </message>
    <message>
        <source>Your rating is now %1.</source>
        <translation>你的等级分现在是 %1。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 须在 %2 到 %3 之间，不能是 %4。</translation>
    </message>
    <message>
        <source>%1 must be followed by a whole number.</source>
        <translation>%1 后面须跟一个整数。</translation>
    </message>
    <message>
        <source>A command may be at most %1 long.</source>
        <translation>命令的长度不能超过 %1。</translation>
    </message>
    <message>
        <source>%1 is not a UCI command.</source>
        <translation>%1 不是 UCI 命令。</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>没有 %1 这个选项。</translation>
    </message>
    <message>
        <source>Style must be Standard or Territory, not %1.</source>
        <translation>Style 须为 Standard 或 Territory，不能是 %1。</translation>
    </message>
    <message>
        <source>The last position was refused, so there is nothing to search.</source>
        <translation>上一个局面已被拒绝，所以无从搜索。</translation>
    </message>
    <message>
        <source>Parlor, about %1</source>
        <translation>Parlor，约 %1 分</translation>
    </message>
    <message>
        <source>Territory, level %1</source>
        <translation>领地，%1 级</translation>
    </message>
    <message>
        <source>Parlor, level %1</source>
        <translation>Parlor，%1 级</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Casual game</source>
        <translation>休闲对局</translation>
    </message>
    <message>
        <source>A chess challenge needs a FEN.</source>
        <translation>国际象棋挑战需要一个 FEN。</translation>
    </message>
    <message>
        <source>It is not your move.</source>
        <translation>还没轮到你走。</translation>
    </message>
    <message>
        <source>A player may not pass.</source>
        <translation>不能停着不走。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <comment>a player&apos;s name</comment>
        <translation>对手</translation>
    </message>
    <message>
        <source>You</source>
        <comment>a player&apos;s name</comment>
        <translation>你</translation>
    </message>
    <message>
        <source>The draw is declined.</source>
        <translation>提和被拒绝了。</translation>
    </message>
    <message>
        <source>%1 offers a draw. %2 may accept it, or decline by moving.</source>
        <translation>%1提和。%2可以接受，也可以走一步棋表示拒绝。</translation>
    </message>
    <message>
        <source>There are too many games: the limit is %1.</source>
        <translation>对局太多：上限是 %1。</translation>
    </message>
    <message>
        <source>Too many games cannot be read: the limit is %1. %2</source>
        <translation>无法读取的对局太多：上限是 %1。%2</translation>
    </message>
    <message>
        <source>A board has 8 ranks of 8 squares; this has %1.</source>
        <translation>棋盘有 8 条横线，每条 8 格；这里有 %1 条。</translation>
    </message>
    <message>
        <source>Only the first position was read; nothing from line %1 on.</source>
        <translation>只读取了第一个局面；第 %1 行起的内容均未读取。</translation>
    </message>
    <message>
        <source>The board and its FEN differ on %1. Remove the one that is wrong.</source>
        <translation>棋盘与其 FEN 在 %1 处不一致。请删去有误的那个。</translation>
    </message>
    <message>
        <source>%1 names no piece, so the pawn became a queen.</source>
        <translation>%1 没有指明棋子，所以兵升变为后。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 回合：%2</translation>
    </message>
    <message>
        <source>This game is too long: the limit is %1 moves.</source>
        <translation>这局棋太长：上限是 %1 步。</translation>
    </message>
    <message>
        <source>A number from 0 to %1 must follow $.</source>
        <translation>$ 后面须跟 0 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>A variation opens here, but there is no move for it to replace.</source>
        <translation>这里开始了一个变着，但没有可供它替换的着法。</translation>
    </message>
    <message>
        <source>Variations are nested more than %1 deep.</source>
        <translation>变着的嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>This ) closes no variation.</source>
        <translation>这个 ) 没有对应的变着。</translation>
    </message>
    <message>
        <source>Too many lines, tags or comments come before a move: the limit is %1. Nothing more was read.</source>
        <translation>着法之前的行、标签或注释太多：上限是 %1。其余内容未读取。</translation>
    </message>
    <message>
        <source>The tag %1 is too long: the limit is %2.</source>
        <translation>标签 %1 太长：上限是 %2。</translation>
    </message>
    <message>
        <source>The tag %1 is not closed.</source>
        <translation>标签 %1 没有闭合。</translation>
    </message>
    <message>
        <source>This line is not part of a game, and was passed over.</source>
        <translation>这一行不属于任何对局，已跳过。</translation>
    </message>
    <message>
        <source>%1 is not played by the rules of chess.</source>
        <translation>%1 不按国际象棋的规则进行。</translation>
    </message>
    <message>
        <source>The FEN tag is wrong. %1</source>
        <translation>FEN 标签有误。%1</translation>
    </message>
    <message>
        <source>This variation is never closed, so the main line ends before it.</source>
        <translation>这个变着没有闭合，所以主线在它之前结束。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>这条注释没有闭合。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>这个括号没有闭合。</translation>
    </message>
    <message>
        <source>%1 The variation&apos;s text is kept as a comment.</source>
        <translation>%1该变着的文字已保留为注释。</translation>
    </message>
    <message>
        <source>%1 It was passed over.</source>
        <translation>%1已将其跳过。</translation>
    </message>
    <message>
        <source>There is no chess game here: PGN has tags such as [White &quot;Name&quot;], or moves such as 1. e4 e5.</source>
        <translation>这里没有国际象棋对局：PGN 应有 [White &quot;Name&quot;] 这样的标签，或 1. e4 e5 这样的着法。</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>双车杀王</translation>
    </message>
    <message>
        <source>Let the rooks take turns: one guards a rank while the other checks on the next.</source>
        <translation>让两个车轮流上：一个封住一条横线，另一个在下一条横线将军。</translation>
    </message>
    <message>
        <source>King and queen</source>
        <translation>单后杀王</translation>
    </message>
    <message>
        <source>Keep the queen a knight&apos;s move from the king to drive it to the edge, then bring your own king. Leave it a square to move to.</source>
        <translation>让后与对方的王保持一个马步，把它逼到边线，再调来自己的王。记得给它留一格可走。</translation>
    </message>
    <message>
        <source>King and rook</source>
        <translation>单车杀王</translation>
    </message>
    <message>
        <source>Fence the king in with the rook, and check only when the kings face each other.</source>
        <translation>用车把王圈住，只在两王相对时才将军。</translation>
    </message>
    <message>
        <source>King and pawn</source>
        <translation>王兵对单王</translation>
    </message>
    <message>
        <source>Lead with the king, and keep the pawn&apos;s moves in hand to win the opposition.</source>
        <translation>让王走在前面，留着兵的步数来争取对王。</translation>
    </message>
    <message>
        <source>Stop the pawn</source>
        <translation>挡住兵</translation>
    </message>
    <message>
        <source>Stay in front of the pawn. When you must give way, step straight back.</source>
        <translation>守在兵的前面。不得不退让时，径直后退。</translation>
    </message>
    <message>
        <source>Pawn breakthrough</source>
        <translation>兵的突破</translation>
    </message>
    <message>
        <source>Two pawns can be given up to let the third run.</source>
        <translation>可以弃掉两个兵，让第三个冲过去。</translation>
    </message>
    <message>
        <source>Réti&apos;s chase</source>
        <translation>列蒂的追赶</translation>
    </message>
    <message>
        <source>A king on a diagonal heads for two places at once.</source>
        <translation>王走斜线，可以同时奔向两个目标。</translation>
    </message>
    <message>
        <source>Queen against pawn</source>
        <translation>后对单兵</translation>
    </message>
    <message>
        <source>Check and pin until the king must block its own pawn. Each time, step closer with yours.</source>
        <translation>不断将军和牵制，直到对方的王不得不挡住自己的兵。每到这时，就让你的王走近一步。</translation>
    </message>
    <message>
        <source>Lucena&apos;s bridge</source>
        <translation>卢塞纳搭桥</translation>
    </message>
    <message>
        <source>Drive the king away, then put the rook on the fourth rank to shield your king from checks.</source>
        <translation>先赶走对方的王，再把车放到第四横线，替你的王挡住将军。</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>菲利多尔守和法</translation>
    </message>
    <message>
        <source>Keep the rook on your third rank. Once the pawn steps there, check from far behind.</source>
        <translation>让车守在你的第三横线。兵一踏上这条线，就从后方远远地将军。</translation>
    </message>
    <message>
        <source>Two bishops</source>
        <translation>双象杀王</translation>
    </message>
    <message>
        <source>Side by side the bishops make a wall. Push the king to an edge, then along it to a corner.</source>
        <translation>双象并肩就是一堵墙。把王逼到边线，再沿边线赶进角落。</translation>
    </message>
    <message>
        <source>Bishop and knight</source>
        <translation>马象杀王</translation>
    </message>
    <message>
        <source>Mate comes only in a corner of the bishop&apos;s colour. The knight walks a W along the edge.</source>
        <translation>只有在与象同色的角落才能将杀。马要沿着边线走出一个 W。</translation>
    </message>
    <message>
        <source>Checkmate within %1 moves.</source>
        <translation>在 %1 步内将杀。</translation>
    </message>
    <message>
        <source>Queen a pawn safely within %1 moves.</source>
        <translation>在 %1 步内让兵安全升后。</translation>
    </message>
    <message>
        <source>Draw, or hold out for %1 moves.</source>
        <translation>求得和棋，或坚持 %1 步。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a move that the game does not have.</source>
        <translation>“%1”所指的着法不在本局中。</translation>
    </message>
    <message>
        <source>A tag&apos;s name is one word of English letters and digits, such as Event.</source>
        <translation>标签名须是由英文字母和数字组成的一个词，如 Event。</translation>
    </message>
    <message>
        <source>That tag is too long: the limit is %1 bytes.</source>
        <translation>该标签太长：上限是 %1 字节。</translation>
    </message>
    <message>
        <source>The %1 tag follows from the game itself.</source>
        <translation>%1 标签由对局本身决定。</translation>
    </message>
    <message>
        <source>A result is 1-0, 0-1, 1/2-1/2 or *.</source>
        <translation>结果须为 1-0、0-1、1/2-1/2 或 *。</translation>
    </message>
    <message>
        <source>The last move played is not on the main line.</source>
        <translation>最后走的一步不在主线上。</translation>
    </message>
    <message>
        <source>The puzzle is not of this game.</source>
        <translation>这道习题不属于本局。</translation>
    </message>
    <message>
        <source>The same position stood three times.</source>
        <translation>同一局面出现了三次。</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白方胜</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黑方胜</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>目标达成</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <translation>未达目标</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>将杀。</translation>
    </message>
    <message>
        <source>Stalemate: no legal move, and no check.</source>
        <translation>逼和：无子可动，又未被将军。</translation>
    </message>
    <message>
        <source>Neither side has the pieces to mate.</source>
        <translation>双方的子力都不足以将杀。</translation>
    </message>
    <message>
        <source>The same position stood five times.</source>
        <translation>同一局面出现了五次。</translation>
    </message>
    <message>
        <source>75 moves without a capture or a pawn move.</source>
        <translation>连续 75 回合没有吃子或动兵。</translation>
    </message>
    <message>
        <source>The pawns are locked, and neither king can get through.</source>
        <translation>兵链已锁死，双方的王都无法穿过。</translation>
    </message>
    <message>
        <source>%1 resigned, but %2 has not the pieces to mate.</source>
        <translation>%1认输，但%2的子力不足以将杀。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1认输。</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>50 moves without a capture or a pawn move.</source>
        <translation>连续 50 回合没有吃子或动兵。</translation>
    </message>
    <message>
        <source>%1 ran out of time, but %2 has not the pieces to mate.</source>
        <translation>%1超时，但%2的子力不足以将杀。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1超时。</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a game&apos;s result</comment>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>a chess puzzle</comment>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Not the move</source>
        <comment>a chess puzzle</comment>
        <translation>不是这一步</translation>
    </message>
    <message>
        <source>It chose %1, which is not a legal move.</source>
        <translation>它选择了 %1，但这不是合法着法。</translation>
    </message>
    <message>
        <source>This is not a file of puzzles: it needs the columns FEN and Moves, as Lichess&apos;s has.</source>
        <translation>这不是习题文件：须像 Lichess 的文件那样有 FEN 和 Moves 两列。</translation>
    </message>
    <message>
        <source>A puzzle needs the opponent&apos;s move and an answer to it, and no passes.</source>
        <translation>习题需要有对手的着法及其应着，且不能有空着。</translation>
    </message>
    <message>
        <source>A row of puzzles may be at most %1 long.</source>
        <translation>习题文件每行的长度不能超过 %1。</translation>
    </message>
    <message>
        <source>Fork</source>
        <comment>a chess theme</comment>
        <translation>捉双</translation>
    </message>
    <message>
        <source>Pin</source>
        <comment>a chess theme</comment>
        <translation>牵制</translation>
    </message>
    <message>
        <source>Skewer</source>
        <comment>a chess theme</comment>
        <translation>串击</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <comment>a chess theme</comment>
        <translation>悬子</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <comment>a chess theme</comment>
        <translation>闪击</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <comment>a chess theme</comment>
        <translation>闪将</translation>
    </message>
    <message>
        <source>Double check</source>
        <comment>a chess theme</comment>
        <translation>双将</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <comment>a chess theme</comment>
        <translation>弃子</translation>
    </message>
    <message>
        <source>Deflection</source>
        <comment>a chess theme</comment>
        <translation>引离</translation>
    </message>
    <message>
        <source>Attraction</source>
        <comment>a chess theme</comment>
        <translation>引入</translation>
    </message>
    <message>
        <source>Clearance</source>
        <comment>a chess theme</comment>
        <translation>腾挪</translation>
    </message>
    <message>
        <source>Interference</source>
        <comment>a chess theme</comment>
        <translation>拦截</translation>
    </message>
    <message>
        <source>In-between move</source>
        <comment>a chess theme</comment>
        <translation>过渡着</translation>
    </message>
    <message>
        <source>Taking the guard</source>
        <comment>a chess theme</comment>
        <translation>消除保护</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <comment>a chess theme</comment>
        <translation>困子</translation>
    </message>
    <message>
        <source>X-ray</source>
        <comment>a chess theme</comment>
        <translation>透视攻击</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <comment>a chess theme</comment>
        <translation>静着</translation>
    </message>
    <message>
        <source>Defensive move</source>
        <comment>a chess theme</comment>
        <translation>防守着法</translation>
    </message>
    <message>
        <source>Advanced pawn</source>
        <comment>a chess theme</comment>
        <translation>深入敌阵的兵</translation>
    </message>
    <message>
        <source>Promotion</source>
        <comment>a chess theme</comment>
        <translation>升变</translation>
    </message>
    <message>
        <source>Underpromotion</source>
        <comment>a chess theme</comment>
        <translation>低升变</translation>
    </message>
    <message>
        <source>En passant</source>
        <comment>a chess theme</comment>
        <translation>吃过路兵</translation>
    </message>
    <message>
        <source>Castling</source>
        <comment>a chess theme</comment>
        <translation>王车易位</translation>
    </message>
    <message>
        <source>Exposed king</source>
        <comment>a chess theme</comment>
        <translation>暴露的王</translation>
    </message>
    <message>
        <source>Kingside attack</source>
        <comment>a chess theme</comment>
        <translation>王翼进攻</translation>
    </message>
    <message>
        <source>Queenside attack</source>
        <comment>a chess theme</comment>
        <translation>后翼进攻</translation>
    </message>
    <message>
        <source>Attack on f2 or f7</source>
        <comment>a chess theme</comment>
        <translation>攻击 f2 或 f7</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <comment>a chess theme</comment>
        <translation>将杀</translation>
    </message>
    <message>
        <source>Mate in 1</source>
        <comment>a chess theme</comment>
        <translation>一步杀</translation>
    </message>
    <message>
        <source>Mate in 2</source>
        <comment>a chess theme</comment>
        <translation>两步杀</translation>
    </message>
    <message>
        <source>Mate in 3</source>
        <comment>a chess theme</comment>
        <translation>三步杀</translation>
    </message>
    <message>
        <source>Mate in 4</source>
        <comment>a chess theme</comment>
        <translation>四步杀</translation>
    </message>
    <message>
        <source>Mate in 5 or more</source>
        <comment>a chess theme</comment>
        <translation>五步及以上杀</translation>
    </message>
    <message>
        <source>Back-rank mate</source>
        <comment>a chess theme</comment>
        <translation>底线杀</translation>
    </message>
    <message>
        <source>Smothered mate</source>
        <comment>a chess theme</comment>
        <translation>闷杀</translation>
    </message>
    <message>
        <source>Anastasia&apos;s mate</source>
        <comment>a chess theme</comment>
        <translation>阿纳斯塔西娅杀法</translation>
    </message>
    <message>
        <source>Arabian mate</source>
        <comment>a chess theme</comment>
        <translation>阿拉伯杀法</translation>
    </message>
    <message>
        <source>Hook mate</source>
        <comment>a chess theme</comment>
        <translation>钩形杀</translation>
    </message>
    <message>
        <source>Boden&apos;s mate</source>
        <comment>a chess theme</comment>
        <translation>博登杀法</translation>
    </message>
    <message>
        <source>Two-bishop mate</source>
        <comment>a chess theme</comment>
        <translation>双象杀</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>a chess theme</comment>
        <translation>开局</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <comment>a chess theme</comment>
        <translation>中局</translation>
    </message>
    <message>
        <source>Endgame</source>
        <comment>a chess theme</comment>
        <translation>残局</translation>
    </message>
    <message>
        <source>Pawn endgame</source>
        <comment>a chess theme</comment>
        <translation>兵残局</translation>
    </message>
    <message>
        <source>Knight endgame</source>
        <comment>a chess theme</comment>
        <translation>马残局</translation>
    </message>
    <message>
        <source>Bishop endgame</source>
        <comment>a chess theme</comment>
        <translation>象残局</translation>
    </message>
    <message>
        <source>Rook endgame</source>
        <comment>a chess theme</comment>
        <translation>车残局</translation>
    </message>
    <message>
        <source>Queen endgame</source>
        <comment>a chess theme</comment>
        <translation>后残局</translation>
    </message>
    <message>
        <source>Queen and rook endgame</source>
        <comment>a chess theme</comment>
        <translation>后车残局</translation>
    </message>
    <message>
        <source>Crushing</source>
        <comment>a chess theme</comment>
        <translation>压倒性优势</translation>
    </message>
    <message>
        <source>Advantage</source>
        <comment>a chess theme</comment>
        <translation>取得优势</translation>
    </message>
    <message>
        <source>Equality</source>
        <comment>a chess theme</comment>
        <translation>扳成均势</translation>
    </message>
    <message>
        <source>One move</source>
        <comment>a chess theme</comment>
        <translation>一步</translation>
    </message>
    <message>
        <source>Two moves</source>
        <comment>a chess theme</comment>
        <translation>两步</translation>
    </message>
    <message>
        <source>Three moves</source>
        <comment>a chess theme</comment>
        <translation>三步</translation>
    </message>
    <message>
        <source>Four moves or more</source>
        <comment>a chess theme</comment>
        <translation>四步及以上</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <comment>a chess theme</comment>
        <translation>迫移</translation>
    </message>
    <message>
        <source>Dovetail mate</source>
        <comment>a chess theme</comment>
        <translation>燕尾杀</translation>
    </message>
    <message>
        <source>Kill box mate</source>
        <comment>a chess theme</comment>
        <translation>方框杀</translation>
    </message>
    <message>
        <source>Vukovic mate</source>
        <comment>a chess theme</comment>
        <translation>武科维奇杀法</translation>
    </message>
    <message>
        <source>Master</source>
        <comment>a chess theme</comment>
        <translation>大师</translation>
    </message>
    <message>
        <source>Master vs master</source>
        <comment>a chess theme</comment>
        <translation>大师对决</translation>
    </message>
    <message>
        <source>Super GM</source>
        <comment>a chess theme</comment>
        <translation>超级特级大师</translation>
    </message>
    <message>
        <source>The FEN is empty.</source>
        <translation>FEN 是空的。</translation>
    </message>
    <message>
        <source>A FEN has 8 ranks parted by slashes, but %1 has %2.</source>
        <translation>FEN 应有 8 条用斜杠分隔的横线，而 %1 有 %2 条。</translation>
    </message>
    <message>
        <source>Rank %1 of the FEN, %2, has something that is neither a piece (KQRBNP) nor a number of empty squares.</source>
        <translation>FEN 的第 %1 横线 %2 含有既非棋子（KQRBNP）也非空格数的内容。</translation>
    </message>
    <message>
        <source>The FEN does not say who is to move, so White is.</source>
        <translation>FEN 没有说明轮到谁走，所以由白方走。</translation>
    </message>
    <message>
        <source>The side to move must be w or b, not %1.</source>
        <translation>行棋方须为 w 或 b，不能是 %1。</translation>
    </message>
    <message>
        <source>The castling rights must be letters of KQkq, files or a dash, not %1.</source>
        <translation>易位权须为 KQkq 中的字母、直线字母或短横线，不能是 %1。</translation>
    </message>
    <message>
        <source>The castling right %1 was dropped: the king or the rook is not in place.</source>
        <translation>易位权 %1 已被去除：王或车不在原位。</translation>
    </message>
    <message>
        <source>The FEN has no en passant field, so there is no such capture.</source>
        <translation>FEN 没有吃过路兵字段，所以不能吃过路兵。</translation>
    </message>
    <message>
        <source>The en passant field must be a square or a dash, not %1.</source>
        <translation>吃过路兵字段须为格名或短横线，不能是 %1。</translation>
    </message>
    <message>
        <source>The en passant square %1 was dropped: no pawn has just passed it.</source>
        <translation>过路兵格 %1 已被去除：没有兵刚刚经过那里。</translation>
    </message>
    <message>
        <source>A move counter must be a whole number from 0 to %1, not %2.</source>
        <translation>步数计数须为 0 到 %1 之间的整数，不能是 %2。</translation>
    </message>
    <message>
        <source>This is too long for a FEN: the limit is %1.</source>
        <translation>这对 FEN 来说太长了：上限是 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Rank %1 of the FEN has %2 squares rather than 8.</source>
        <extracomment>Singular: &quot;Rank %1 of the FEN has %2 square rather than 8.&quot;</extracomment>
        <translation>
            <numerusform>FEN 的第 %1 横线有 %2 格，而不是 8 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no king.</source>
        <translation>%1没有王。</translation>
    </message>
    <message>
        <source>%1 has %2 kings.</source>
        <translation>%1有 %2 个王。</translation>
    </message>
    <message>
        <source>The kings stand next to each other.</source>
        <translation>两个王紧挨在一起。</translation>
    </message>
    <message>
        <source>%1 is in check, but it is %2&apos;s move.</source>
        <translation>%1正被将军，却轮到%2走。</translation>
    </message>
    <message>
        <source>A pawn cannot stand on %1.</source>
        <translation>兵不能位于 %1。</translation>
    </message>
    <message>
        <source>No single move could have given all these checks to %1.</source>
        <translation>没有哪一步棋能同时对%1形成这些将军。</translation>
    </message>
    <message>
        <source>%1 has %2 pawns; a side starts with 8.</source>
        <translation>%1有 %2 个兵；每方开局只有 8 个。</translation>
    </message>
    <message>
        <source>%1 has more promoted pieces than missing pawns.</source>
        <translation>%1升变的棋子比缺少的兵还多。</translation>
    </message>
    <message>
        <source>%1 is not a move. Moves look like e4, Nf3, exd5 or O-O.</source>
        <translation>%1 不是着法。着法形如 e4、Nf3、exd5 或 O-O。</translation>
    </message>
    <message>
        <source>%1 is illegal: %2 has no piece that can move so.</source>
        <translation>%1 不合法：%2没有能这样走的棋子。</translation>
    </message>
    <message>
        <source>%1 is illegal: %2&apos;s king would be in check.</source>
        <translation>%1 不合法：%2的王会被将军。</translation>
    </message>
    <message>
        <source>%1 is illegal: %2 cannot castle on that side now.</source>
        <translation>%1 不合法：%2现在不能向那一侧易位。</translation>
    </message>
    <message>
        <source>%1 is ambiguous: add the file or rank that the piece comes from.</source>
        <translation>%1 有歧义：请补上棋子出发的直线或横线。</translation>
    </message>
    <message>
        <source>%1 must say what the pawn becomes: add Q, R, B or N.</source>
        <translation>%1 须指明兵升变成什么：请加上 Q、R、B 或 N。</translation>
    </message>
    <message>
        <source>White pawn</source>
        <translation>白兵</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>黑兵</translation>
    </message>
    <message>
        <source>White knight</source>
        <translation>白马</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>黑马</translation>
    </message>
    <message>
        <source>White bishop</source>
        <translation>白象</translation>
    </message>
    <message>
        <source>Black bishop</source>
        <translation>黑象</translation>
    </message>
    <message>
        <source>White rook</source>
        <translation>白车</translation>
    </message>
    <message>
        <source>Black rook</source>
        <translation>黑车</translation>
    </message>
    <message>
        <source>White queen</source>
        <translation>白后</translation>
    </message>
    <message>
        <source>Black queen</source>
        <translation>黑后</translation>
    </message>
    <message>
        <source>White king</source>
        <translation>白王</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>黑王</translation>
    </message>
    <message>
        <source>White</source>
        <comment>a side in chess</comment>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>a side in chess</comment>
        <translation>黑方</translation>
    </message>
    <message numerus="yes">
        <source>%1 pawns</source>
        <extracomment>Singular: &quot;a pawn&quot;</extracomment>
        <translation>
            <numerusform>%1 个兵</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 knights</source>
        <extracomment>Singular: &quot;a knight&quot;</extracomment>
        <translation>
            <numerusform>%1 个马</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bishops</source>
        <extracomment>Singular: &quot;a bishop&quot;</extracomment>
        <translation>
            <numerusform>%1 个象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rooks</source>
        <extracomment>Singular: &quot;a rook&quot;</extracomment>
        <translation>
            <numerusform>%1 个车</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 queens</source>
        <extracomment>Singular: &quot;the queen&quot;</extracomment>
        <translation>
            <numerusform>%1 个后</numerusform>
        </translation>
    </message>
    <message>
        <source>Exact odds are limited to a range of %1 totals.</source>
        <translation>计算精确概率时，总点数的范围不能超过 %1 个值。</translation>
    </message>
    <message>
        <source>The exact odds of so many dice would take too long. Try fewer dice or sides.</source>
        <translation>计算这么多骰子的精确概率耗时太久。请减少骰子数或面数。</translation>
    </message>
    <message>
        <source>The calculation was cancelled.</source>
        <translation>计算已取消。</translation>
    </message>
    <message>
        <source>%1 is not a name and a whole number, such as str = 3.</source>
        <translation>%1 不是“名称加整数”的形式，如 str = 3。</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 出现了两次。</translation>
    </message>
    <message>
        <source>There may be %1 named values at most.</source>
        <translation>命名数值最多只能有 %1 个。</translation>
    </message>
    <message>
        <source>A fair die comes out at least this uneven less than once in a million tests.</source>
        <translation>公平的骰子出现这样或更大的偏差，一百万次检验中也不到一次。</translation>
    </message>
    <message>
        <source>A fair die comes out at least this uneven about once in %1 tests.</source>
        <translation>公平的骰子出现这样或更大的偏差，大约每 %1 次检验才有一次。</translation>
    </message>
    <message>
        <source>A fair die comes out at least this uneven in %1 of 100 tests.</source>
        <translation>公平的骰子出现这样或更大的偏差，每 100 次检验中有 %1 次。</translation>
    </message>
    <message>
        <source>Too few rolls to tell: a die with %1 sides needs at least %2, so roll %3 more.</source>
        <translation>次数太少，无法判断：%1 面骰至少要掷 %2 次，请再掷 %3 次。</translation>
    </message>
    <message>
        <source>This die looks fair. %1 A slight bias would take more rolls to show.</source>
        <translation>这颗骰子看起来是公平的。%1轻微的偏差要掷更多次才能显现。</translation>
    </message>
    <message>
        <source>The count of face %1 is %2, where about %3 was due.</source>
        <translation>%1 点出现了 %2 次，而预期约为 %3 次。</translation>
    </message>
    <message>
        <source>This die is doubtful. %1 %2 Roll it some more.</source>
        <translation>这颗骰子有些可疑。%1%2再多掷几次吧。</translation>
    </message>
    <message>
        <source>This die is very likely unfair. %1 %2</source>
        <translation>这颗骰子很可能不公平。%1%2</translation>
    </message>
    <message>
        <source>It is not clear which of these numbers are the rolls.</source>
        <translation>分不清这些数字中哪些是掷骰结果。</translation>
    </message>
    <message>
        <source>The total could pass %1.</source>
        <translation>总点数可能超过 %1。</translation>
    </message>
    <message>
        <source>This could divide by zero.</source>
        <translation>这可能会除以零。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>These dice have more than %1 different totals, which is too many to count.</source>
        <translation>这些骰子有超过 %1 种不同的总点数，多得无法统计。</translation>
    </message>
    <message>
        <source>A number here is too large: the limit is 9 × 10^18.</source>
        <translation>这里有个数太大：上限是 9 × 10^18。</translation>
    </message>
    <message>
        <source>Type the dice to roll, such as 3d6+2.</source>
        <translation>请输入要掷的骰子，如 3d6+2。</translation>
    </message>
    <message>
        <source>Advantage and disadvantage need a single d20.</source>
        <translation>优势和劣势只适用于单颗 d20。</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>这个括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>This can give a fraction. Say how to round it.</source>
        <translation>这可能得出分数。请指明如何取整。</translation>
    </message>
    <message>
        <source>add them up</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Do that %1 times.</source>
        <translation>如此进行 %1 次。</translation>
    </message>
    <message>
        <source>A roll can be made from 1 to %1 times at once. To multiply, write *.</source>
        <translation>一次可以连掷 1 到 %1 遍。要做乘法，请写 *。</translation>
    </message>
    <message>
        <source>Before a semicolon, name a roll: @a=1d20;</source>
        <translation>分号前须给一次投掷命名：@a=1d20;</translation>
    </message>
    <message>
        <source>call that %1</source>
        <translation>记为 %1</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Nothing is named %1.</source>
        <translation>没有名为 %1 的值。</translation>
    </message>
    <message>
        <source>Brackets may be %1 deep at most.</source>
        <translation>括号最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>drop its sign</source>
        <translation>取绝对值</translation>
    </message>
    <message>
        <source>Give two values or more to choose from. For the highest or lowest die, write kh or kl after the dice.</source>
        <translation>请给出至少两个值以供选择。要取最高或最低的骰子，请在骰子后面写 kh 或 kl。</translation>
    </message>
    <message>
        <source>Roll20 would apply this to each die in the group. Write it after the dice themselves, or part the group with commas.</source>
        <translation>Roll20 会把它用于组内的每颗骰子。请直接写在骰子后面，或用逗号把组分开。</translation>
    </message>
    <message>
        <source>The number of sides cannot be rolled.</source>
        <translation>面数不能由掷骰决定。</translation>
    </message>
    <message>
        <source>The number of dice could be below zero.</source>
        <translation>骰子的颗数可能小于零。</translation>
    </message>
    <message>
        <source>That is too many dice: the limit is %1.</source>
        <translation>骰子太多：上限是 %1 颗。</translation>
    </message>
    <message>
        <source>One roll would take more than %1 throws.</source>
        <translation>掷一次就要抛超过 %1 回骰子。</translation>
    </message>
    <message>
        <source>as many %1 as %2 gives</source>
        <translation>N 颗 %1（N 取 %2 的结果）</translation>
    </message>
    <message>
        <source>round down</source>
        <translation>向下取整</translation>
    </message>
    <message>
        <source>round up</source>
        <translation>向上取整</translation>
    </message>
    <message>
        <source>round to the nearest</source>
        <translation>四舍五入</translation>
    </message>
    <message>
        <source>a sign such as + or -</source>
        <comment>subject: what was expected</comment>
        <translation>运算符（如 + 或 -）</translation>
    </message>
    <message>
        <source>a sign or a semicolon</source>
        <comment>subject: what was expected</comment>
        <translation>运算符或分号</translation>
    </message>
    <message>
        <source>a number or dice</source>
        <comment>subject: what was expected</comment>
        <translation>数字或骰子</translation>
    </message>
    <message>
        <source>a digit</source>
        <comment>subject: what was expected</comment>
        <translation>一位数字</translation>
    </message>
    <message>
        <source>a sign or a closing bracket</source>
        <comment>subject: what was expected</comment>
        <translation>运算符或右括号</translation>
    </message>
    <message>
        <source>each of %1</source>
        <comment>dice: the members of a group, as object</comment>
        <translation>%1（各自分开）</translation>
    </message>
    <message>
        <source>These dice can be rolled, but there are no exact odds for keeping some when the extra dice follow other rules than the first.</source>
        <translation>这些骰子可以掷，但当追加骰与原有骰子的规则不同时，无法算出只保留其中几颗的精确概率。</translation>
    </message>
    <message>
        <source>Faces must rise, and lie within %1 of zero.</source>
        <translation>各面须递增，且绝对值不超过 %1。</translation>
    </message>
    <message>
        <source>A die may list %1 faces at most.</source>
        <translation>一颗骰子最多可列出 %1 个面。</translation>
    </message>
    <message>
        <source>Counting successes must come last.</source>
        <translation>成功计数须写在最后。</translation>
    </message>
    <message>
        <source>Advantage and disadvantage are for a single die.</source>
        <translation>优势和劣势只适用于单颗骰子。</translation>
    </message>
    <message>
        <source>A reroll must come before exploding, keeping and dropping.</source>
        <translation>重掷须写在爆骰、保留和舍弃之前。</translation>
    </message>
    <message>
        <source>No face of this die would be rerolled.</source>
        <translation>这颗骰子没有哪一面会被重掷。</translation>
    </message>
    <message>
        <source>Dice are rerolled either once or until they stand, not both.</source>
        <translation>骰子要么只重掷一次，要么一直重掷到合格，不能两者兼用。</translation>
    </message>
    <message>
        <source>Every face would be rerolled, so the roll would never end.</source>
        <translation>每一面都要重掷，这样永远也掷不完。</translation>
    </message>
    <message>
        <source>This x could multiply by %1, or explode on it as in Foundry.</source>
        <translation>这个 x 既可能表示乘以 %1，也可能像 Foundry 那样表示掷出该点数时爆骰。</translation>
    </message>
    <message>
        <source>Exploding must come before keeping and dropping.</source>
        <translation>爆骰须写在保留和舍弃之前。</translation>
    </message>
    <message>
        <source>These dice explode already.</source>
        <translation>这些骰子已经会爆骰了。</translation>
    </message>
    <message>
        <source>Dice with faces below zero cannot explode.</source>
        <translation>带负数面的骰子不能爆骰。</translation>
    </message>
    <message>
        <source>No face of this die would explode.</source>
        <translation>这颗骰子没有哪一面会爆骰。</translation>
    </message>
    <message>
        <source>Every face would explode, so the roll would never end.</source>
        <translation>每一面都会爆骰，这样永远也掷不完。</translation>
    </message>
    <message>
        <source>To keep or drop dice that explode on a low face, write !! for !.</source>
        <translation>要保留或舍弃在低点数爆骰的骰子，请把 ! 写成 !!。</translation>
    </message>
    <message>
        <source>The least must not be above the most, and neither beyond %1.</source>
        <translation>下限不能高于上限，且两者都不能超出 %1。</translation>
    </message>
    <message>
        <source>Keep or drop at least one die.</source>
        <translation>至少要保留或舍弃一颗骰子。</translation>
    </message>
    <message>
        <source>Dropping %1 out of %2 would leave no dice.</source>
        <translation>从 %2 颗中舍弃 %1 颗就没有骰子了。</translation>
    </message>
    <message>
        <source>No face of this die meets that.</source>
        <translation>这颗骰子没有哪一面满足该条件。</translation>
    </message>
    <message>
        <source>A die cannot count in two ways.</source>
        <translation>一颗骰子不能按两种方式计数。</translation>
    </message>
    <message>
        <source>This counts dice, and no face of one meets it. To compare the total, put it in brackets.</source>
        <translation>这是在数骰子的颗数，而没有哪一面满足条件。要比较总点数，请给它加上括号。</translation>
    </message>
    <message>
        <source>This counts dice, and every face of one meets it. To compare the total, put it in brackets.</source>
        <translation>这是在数骰子的颗数，而每一面都满足条件。要比较总点数，请给它加上括号。</translation>
    </message>
    <message>
        <source>Foundry counts dice with cs. To compare the total, put it in brackets.</source>
        <translation>Foundry 用 cs 来数骰子。要比较总点数，请给它加上括号。</translation>
    </message>
    <message>
        <source>A die has from 1 to %1 sides.</source>
        <translation>骰子须有 1 到 %1 个面。</translation>
    </message>
    <message>
        <source>the number of a face</source>
        <comment>subject: what was expected</comment>
        <translation>某一面的点数</translation>
    </message>
    <message>
        <source>a comma or }</source>
        <comment>subject: what was expected</comment>
        <translation>逗号或“}”</translation>
    </message>
    <message>
        <source>the number of sides</source>
        <comment>subject: what was expected</comment>
        <translation>面数</translation>
    </message>
    <message numerus="yes">
        <source>You cannot keep %1 dice out of %2.</source>
        <extracomment>Singular: &quot;You cannot keep %1 die out of %2.&quot;</extracomment>
        <translation>
            <numerusform>不能从 %2 颗骰子中保留 %1 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ability scores</source>
        <translation>属性值</translation>
    </message>
    <message>
        <source>An attack</source>
        <translation>一次攻击</translation>
    </message>
    <message>
        <source>A pool of successes</source>
        <translation>成功骰池</translation>
    </message>
    <message>
        <source>Exploding dice</source>
        <translation>爆骰</translation>
    </message>
    <message>
        <source>A battle</source>
        <translation>一场战斗</translation>
    </message>
    <message>
        <source>Advantage</source>
        <comment>dice: the better of two rolls</comment>
        <translation>优势</translation>
    </message>
    <message>
        <source>A die may have %1 different outcomes at most.</source>
        <translation>一颗骰子最多有 %1 种不同的结果。</translation>
    </message>
    <message>
        <source>The program has no output. Add a line such as &quot;output 3d6&quot;.</source>
        <translation>程序没有输出。请添加一行，如“output 3d6”。</translation>
    </message>
    <message>
        <source>Calls and formulas may be %1 deep at most.</source>
        <translation>调用和算式最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>A condition must be a number, not a sequence.</source>
        <translation>条件须为数字，不能是序列。</translation>
    </message>
    <message>
        <source>A loop goes over a sequence, such as {1..6}.</source>
        <translation>循环须遍历一个序列，如 {1..6}。</translation>
    </message>
    <message>
        <source>A program may have %1 outputs at most.</source>
        <translation>程序最多有 %1 个输出。</translation>
    </message>
    <message>
        <source>The position order is &quot;highest first&quot; or &quot;lowest first&quot;.</source>
        <translation>position order 须为“highest first”或“lowest first”。</translation>
    </message>
    <message>
        <source>%1 is not a setting. There are &quot;explode depth&quot;, &quot;maximum function depth&quot; and &quot;position order&quot;.</source>
        <translation>%1 不是设置项。可用的有“explode depth”“maximum function depth”和“position order”。</translation>
    </message>
    <message>
        <source>%1 must be a number from 1 up.</source>
        <translation>%1 须为不小于 1 的数。</translation>
    </message>
    <message>
        <source>There is no variable named %1.</source>
        <translation>没有名为 %1 的变量。</translation>
    </message>
    <message>
        <source>There is no function [%1].</source>
        <translation>没有函数 [%1]。</translation>
    </message>
    <message>
        <source>Calls deeper than the maximum function depth of %1 were left out.</source>
        <translation>超过最大函数深度 %1 的调用已被略去。</translation>
    </message>
    <message>
        <source>This comment needs a backslash at its end.</source>
        <translation>这条注释的末尾需要一个反斜杠。</translation>
    </message>
    <message>
        <source>This text needs a quotation mark at its end.</source>
        <translation>这段文本的末尾需要一个引号。</translation>
    </message>
    <message>
        <source>The program ends where it needs %1.</source>
        <translation>程序提前结束了，这里还需要%1。</translation>
    </message>
    <message>
        <source>%1 stands where %2 should be.</source>
        <translation>这里应是%2，却出现了 %1。</translation>
    </message>
    <message>
        <source>Brackets and blocks may be %1 deep at most.</source>
        <translation>括号和代码块最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>%1 cannot stand inside a function.</source>
        <translation>%1 不能出现在函数内。</translation>
    </message>
    <message>
        <source>Only a function has a result. Write &quot;output&quot; here.</source>
        <translation>只有函数才有 result。这里请写“output”。</translation>
    </message>
    <message>
        <source>The notation of AnyDice&apos;s first version is not read.</source>
        <translation>不支持 AnyDice 第一版的记法。</translation>
    </message>
    <message>
        <source>a name in capitals</source>
        <comment>subject: what was expected</comment>
        <translation>大写字母的名称</translation>
    </message>
    <message>
        <source>a statement such as &quot;result: 1&quot;</source>
        <comment>subject: what was expected</comment>
        <translation>语句（如“result: 1”）</translation>
    </message>
    <message>
        <source>a statement such as &quot;output 3d6&quot;</source>
        <comment>subject: what was expected</comment>
        <translation>语句（如“output 3d6”）</translation>
    </message>
    <message>
        <source>a word, a parameter or {</source>
        <comment>subject: what was expected</comment>
        <translation>单词、参数或“{”</translation>
    </message>
    <message>
        <source>the type n, s or d</source>
        <comment>subject: what was expected</comment>
        <translation>类型（n、s 或 d）</translation>
    </message>
    <message>
        <source>a text in quotation marks</source>
        <comment>subject: what was expected</comment>
        <translation>加引号的文本</translation>
    </message>
    <message>
        <source>a number, dice or a sequence</source>
        <comment>subject: what was expected</comment>
        <translation>数字、骰子或序列</translation>
    </message>
    <message>
        <source>A number is needed here, not dice. Pass the dice to a function whose parameter has the type n.</source>
        <translation>这里需要数字，而不是骰子。请把骰子传给参数类型为 n 的函数。</translation>
    </message>
    <message>
        <source>The program needs more than %1 of memory.</source>
        <translation>程序需要的内存超过了 %1。</translation>
    </message>
    <message>
        <source>A sequence or a die may have %1 entries at most.</source>
        <translation>一个序列或一颗骰子最多有 %1 项。</translation>
    </message>
    <message>
        <source>A position before @ must be a number or a sequence, not dice.</source>
        <translation>@ 前面的位置须为数字或序列，不能是骰子。</translation>
    </message>
    <message>
        <source>%1 is not a roll of a die.</source>
        <translation>%1 不是掷骰结果。</translation>
    </message>
    <message>
        <source>There are no rolls here. Type the numbers that the die showed.</source>
        <translation>这里没有掷骰结果。请输入骰子掷出的点数。</translation>
    </message>
    <message>
        <source>This roll is not from 1 to %1.</source>
        <translation>这个点数不在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>%1 is not a roll of a die, nor a count.</source>
        <translation>%1 既不是掷骰结果，也不是次数。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>Faces and their counts</source>
        <translation>点数及其次数</translation>
    </message>
    <message>
        <source>Every number</source>
        <translation>所有数字</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>没有 %1 这一列。</translation>
    </message>
    <message>
        <source>Snake-Eyes</source>
        <translation>蛇眼</translation>
    </message>
    <message>
        <source>Box-Cars</source>
        <translation>天牌</translation>
    </message>
    <message>
        <source>An expression may have %1 characters at most.</source>
        <translation>表达式最多有 %1 个字符。</translation>
    </message>
    <message>
        <source>This label is never closed.</source>
        <translation>这个标注没有闭合。</translation>
    </message>
    <message>
        <source>A name must follow the @, such as @str.</source>
        <translation>@ 后面须跟名称，如 @str。</translation>
    </message>
    <message>
        <source>This number is too large: the limit is %1.</source>
        <translation>这个数太大：上限是 %1。</translation>
    </message>
    <message>
        <source>The expression ends where it needs %1.</source>
        <translation>表达式提前结束了，这里还需要%1。</translation>
    </message>
    <message>
        <source>A saved tally must list pairs of a total and its count.</source>
        <translation>保存的统计须成对列出总点数及其次数。</translation>
    </message>
    <message>
        <source>The saved dice do not belong to %1.</source>
        <translation>保存的骰子与 %1 不符。</translation>
    </message>
    <message>
        <source>A step of the saved dice has no roll.</source>
        <translation>保存的骰子记录中有一步没有掷骰结果。</translation>
    </message>
    <message>
        <source>%1 is not a total and how often it came up.</source>
        <translation>%1 不是“总点数加出现次数”的形式。</translation>
    </message>
    <message>
        <source>%1 cannot total %2.</source>
        <translation>%1 的总点数不可能是 %2。</translation>
    </message>
    <message>
        <source>The total %1 is listed twice.</source>
        <translation>总点数 %1 列出了两次。</translation>
    </message>
    <message>
        <source>A tally holds %1 different totals at most.</source>
        <translation>一份统计最多容纳 %1 种不同的总点数。</translation>
    </message>
    <message>
        <source>These are not dice: there is no line such as &quot;Dice: 2d6&quot;.</source>
        <translation>这不是骰子记录：没有“Dice: 2d6”这样的行。</translation>
    </message>
    <message>
        <source>At most %1 expressions can be compared.</source>
        <translation>最多可以比较 %1 个表达式。</translation>
    </message>
    <message>
        <source>There are too many favourites: the limit is %1.</source>
        <translation>收藏太多：上限是 %1 个。</translation>
    </message>
    <message>
        <source>roll %1 again and add that to the same die</source>
        <translation>将%1再掷并累加到该骰上</translation>
    </message>
    <message>
        <source>add a die once for each of %1</source>
        <translation>为每颗%1加掷一颗（仅一轮）</translation>
    </message>
    <message>
        <source>add a die that counts one less for each of %1</source>
        <translation>为每颗%1加掷一颗（点数少算 1）</translation>
    </message>
    <message>
        <source>add a die for each of %1</source>
        <translation>为每颗%1加掷一颗</translation>
    </message>
    <message>
        <source>add a die that is not rerolled for each of %1</source>
        <translation>为每颗%1加掷一颗（不再重掷）</translation>
    </message>
    <message>
        <source>reroll %1 once</source>
        <translation>将%1重掷一次</translation>
    </message>
    <message>
        <source>reroll %1 until they are gone</source>
        <translation>将%1重掷到不再出现为止</translation>
    </message>
    <message>
        <source>raise any below %1 to that</source>
        <translation>低于 %1 的按 %1 计</translation>
    </message>
    <message>
        <source>lower any above %1 to that</source>
        <translation>高于 %1 的按 %1 计</translation>
    </message>
    <message>
        <source>count each of %1 as −1</source>
        <translation>每颗%1计为 −1</translation>
    </message>
    <message>
        <source>mark %1 as critical</source>
        <translation>将%1标为大成功</translation>
    </message>
    <message>
        <source>mark %1 as fumbles</source>
        <translation>将%1标为大失败</translation>
    </message>
    <message>
        <source>multiply by %1</source>
        <translation>乘以 %1</translation>
    </message>
    <message>
        <source>divide by %1</source>
        <translation>除以 %1</translation>
    </message>
    <message>
        <source>take %1 if that is lower</source>
        <translation>与 %1 相比取较小者</translation>
    </message>
    <message>
        <source>take %1 if that is higher</source>
        <translation>与 %1 相比取较大者</translation>
    </message>
    <message>
        <source>give 1 if that is %1, else 0</source>
        <translation>结果等于 %1 则得 1（否则得 0）</translation>
    </message>
    <message>
        <source>give 1 unless that is %1, else 0</source>
        <translation>结果不等于 %1 则得 1（否则得 0）</translation>
    </message>
    <message>
        <source>give 1 if that is less than %1, else 0</source>
        <translation>结果小于 %1 则得 1（否则得 0）</translation>
    </message>
    <message>
        <source>give 1 if that is at most %1, else 0</source>
        <translation>结果不大于 %1 则得 1（否则得 0）</translation>
    </message>
    <message>
        <source>give 1 if that is more than %1, else 0</source>
        <translation>结果大于 %1 则得 1（否则得 0）</translation>
    </message>
    <message>
        <source>give 1 if that is at least %1, else 0</source>
        <translation>结果不小于 %1 则得 1（否则得 0）</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <comment>faces of a die</comment>
        <translation>≥%1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <comment>faces of a die</comment>
        <translation>≤%1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>faces of a die</comment>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>ones</source>
        <comment>dice with this face</comment>
        <translation>1</translation>
    </message>
    <message>
        <source>twos</source>
        <comment>dice with this face</comment>
        <translation>2</translation>
    </message>
    <message>
        <source>threes</source>
        <comment>dice with this face</comment>
        <translation>3</translation>
    </message>
    <message>
        <source>fours</source>
        <comment>dice with this face</comment>
        <translation>4</translation>
    </message>
    <message>
        <source>fives</source>
        <comment>dice with this face</comment>
        <translation>5</translation>
    </message>
    <message>
        <source>sixes</source>
        <comment>dice with this face</comment>
        <translation>6</translation>
    </message>
    <message>
        <source>sevens</source>
        <comment>dice with this face</comment>
        <translation>7</translation>
    </message>
    <message>
        <source>eights</source>
        <comment>dice with this face</comment>
        <translation>8</translation>
    </message>
    <message>
        <source>nines</source>
        <comment>dice with this face</comment>
        <translation>9</translation>
    </message>
    <message>
        <source>tens</source>
        <comment>dice with this face</comment>
        <translation>10</translation>
    </message>
    <message>
        <source>elevens</source>
        <comment>dice with this face</comment>
        <translation>11</translation>
    </message>
    <message>
        <source>twelves</source>
        <comment>dice with this face</comment>
        <translation>12</translation>
    </message>
    <message>
        <source>none of the dice</source>
        <comment>dice, as object</comment>
        <translation>符合条件的骰子（一颗也没有）</translation>
    </message>
    <message>
        <source>none of the dice</source>
        <comment>dice, after: each of</comment>
        <translation>符合条件的骰子（一颗也没有）</translation>
    </message>
    <message>
        <source>those that show %1</source>
        <comment>dice, as object</comment>
        <translation>掷出 %1 点的骰子</translation>
    </message>
    <message>
        <source>those that show %1</source>
        <comment>dice, after: each of</comment>
        <translation>掷出 %1 点的骰子</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>dice, as object</comment>
        <translation>掷出 %1 点的骰子</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>dice, after: each of</comment>
        <translation>掷出 %1 点的骰子</translation>
    </message>
    <message>
        <source>roll %1</source>
        <comment>dice: first instruction in brackets</comment>
        <translation>掷 %1</translation>
    </message>
    <message>
        <source>take %1</source>
        <comment>dice: first instruction in brackets</comment>
        <translation>取 %1</translation>
    </message>
    <message>
        <source>(%1)</source>
        <comment>dice: instructions within another</comment>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <comment>dice: first instruction</comment>
        <translation>掷 %1</translation>
    </message>
    <message>
        <source>Take %1</source>
        <comment>dice: first instruction</comment>
        <translation>取 %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>dice: instructions as a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>count %1</source>
        <comment>dice: count successes</comment>
        <translation>数出%1有几颗</translation>
    </message>
    <message>
        <source>subtract %1</source>
        <comment>dice: what some dice show</comment>
        <translation>减去%1的点数</translation>
    </message>
    <message>
        <source>add %1</source>
        <comment>dice: arithmetic</comment>
        <translation>加 %1</translation>
    </message>
    <message>
        <source>subtract %1</source>
        <comment>dice: arithmetic</comment>
        <translation>减 %1</translation>
    </message>
    <message numerus="yes">
        <source>keep the highest %1</source>
        <extracomment>Singular: &quot;keep the highest&quot;</extracomment>
        <translation>
            <numerusform>保留最高的 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>keep the lowest %1</source>
        <extracomment>Singular: &quot;keep the lowest&quot;</extracomment>
        <translation>
            <numerusform>保留最低的 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>drop the highest %1</source>
        <extracomment>Singular: &quot;drop the highest&quot;</extracomment>
        <translation>
            <numerusform>舍弃最高的 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>drop the lowest %1</source>
        <extracomment>Singular: &quot;drop the lowest&quot;</extracomment>
        <translation>
            <numerusform>舍弃最低的 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>For k mod m a key is a plain whole number, such as 41, and not %1.</source>
        <translation>使用 k mod m 时，键须为普通整数（如 41），不能是 %1。</translation>
    </message>
    <message>
        <source>There are too many keys: the limit is %1.</source>
        <translation>键太多：上限是 %1 个。</translation>
    </message>
    <message>
        <source>%1 mod %2 is %3, so it belongs in bucket %3.</source>
        <translation>%1 mod %2 等于 %3，所以它属于桶 %3。</translation>
    </message>
    <message>
        <source>%1 hashes to %2. Modulo %3, that is bucket %4.</source>
        <translation>%1 的哈希值是 %2。对 %3 取模，得到桶 %4。</translation>
    </message>
    <message>
        <source>%1 Comparisons: %2. Rotations: %3. Recolourings: %4.</source>
        <translation>%1比较 %2 次，旋转 %3 次，变色 %4 次。</translation>
    </message>
    <message>
        <source>%1 Comparisons: %2.</source>
        <translation>%1比较 %2 次。</translation>
    </message>
    <message>
        <source>%1 has a smaller hash than %2: go left.</source>
        <translation>%1 的哈希值比 %2 的小：向左。</translation>
    </message>
    <message>
        <source>%1 has a larger hash than %2: go right.</source>
        <translation>%1 的哈希值比 %2 的大：向右。</translation>
    </message>
    <message>
        <source>The hashes are equal, and %1 sorts before %2: go left.</source>
        <translation>哈希值相等，而 %1 排在 %2 之前：向左。</translation>
    </message>
    <message>
        <source>The hashes are equal, and %1 sorts after %2: go right.</source>
        <translation>哈希值相等，而 %1 排在 %2 之后：向右。</translation>
    </message>
    <message>
        <source>The bucket is empty, so %1 becomes its root, and a root is black.</source>
        <translation>桶是空的，所以 %1 成为它的根，而根是黑色的。</translation>
    </message>
    <message>
        <source>%1 hangs under %2 as a red leaf. That puts red under red, which must be mended.</source>
        <translation>%1 作为红色叶节点挂在 %2 下面。这就成了红下有红，必须修复。</translation>
    </message>
    <message>
        <source>%1 hangs under %2 as a red leaf. Its parent is black, so no rule is broken.</source>
        <translation>%1 作为红色叶节点挂在 %2 下面。父节点是黑色的，所以没有违反规则。</translation>
    </message>
    <message>
        <source>The uncle is red too. Both children of %1 turn black and it turns red, which keeps the number of black nodes on every path.</source>
        <translation>叔节点也是红色的。%1 的两个子节点变黑，它自己变红，这样每条路径上的黑节点数不变。</translation>
    </message>
    <message>
        <source>Rotate left: %1 rises and %2 goes down. The order of the keys stays the same.</source>
        <translation>左旋：%1 上升，%2 下降。键的顺序不变。</translation>
    </message>
    <message>
        <source>Rotate right: %1 rises and %2 goes down. The order of the keys stays the same.</source>
        <translation>右旋：%1 上升，%2 下降。键的顺序不变。</translation>
    </message>
    <message>
        <source>%1 turns black and the node that went down turns red. No red is under red now.</source>
        <translation>%1 变黑，下降的节点变红。现在不再有红下有红了。</translation>
    </message>
    <message>
        <source>%1 is the root, so it turns black. Every path gains one black node.</source>
        <translation>%1 是根，所以变黑。每条路径都多了一个黑节点。</translation>
    </message>
    <message>
        <source>%1 has at most one child, so it is simply unlinked.</source>
        <translation>%1 至多有一个子节点，所以直接摘除。</translation>
    </message>
    <message>
        <source>%1 has two children, so the next key in order, %2, takes its place and colour.</source>
        <translation>%1 有两个子节点，所以由顺序上的下一个键 %2 接替它的位置和颜色。</translation>
    </message>
    <message>
        <source>One side of %1 is a black node short. %2, on the other side, is red: they swap colours, ready to rotate.</source>
        <translation>%1 的一侧少了一个黑节点。另一侧的 %2 是红色的：两者互换颜色，准备旋转。</translation>
    </message>
    <message>
        <source>One side of %1 is a black node short, and %2 has no red child to lend. It turns red, so that both sides are equally short.</source>
        <translation>%1 的一侧少了一个黑节点，而 %2 没有红色子节点可借。于是它变红，让两侧都少一个。</translation>
    </message>
    <message>
        <source>The short side can borrow the red %1, but only from the outside. It swaps colours with %2, ready to rotate.</source>
        <translation>缺少的一侧可以借用红色的 %1，但只能从外侧借。它与 %2 互换颜色，准备旋转。</translation>
    </message>
    <message>
        <source>One side of %1 is a black node short. %2 takes its colour; %1 and the outer red child turn black, ready to rotate to the short side.</source>
        <translation>%1 的一侧少了一个黑节点。%2 改用它的颜色；%1 和外侧的红色子节点变黑，准备向缺少的一侧旋转。</translation>
    </message>
    <message>
        <source>%1 turns from red to black, which makes up for the black node that its paths lost.</source>
        <translation>%1 由红变黑，补上了经过它的路径失去的那个黑节点。</translation>
    </message>
    <message>
        <source>%1 is not in the map.</source>
        <translation>%1 不在表中。</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>找到了 %1。</translation>
    </message>
    <message>
        <source>Found %1, whose value is %2.</source>
        <translation>找到了 %1，它的值是 %2。</translation>
    </message>
    <message>
        <source>The map is full, so it grows to %1 buckets and every key is placed again.</source>
        <translation>表已满，所以扩容到 %1 个桶，并重新放置每个键。</translation>
    </message>
    <message>
        <source>Inserted %1.</source>
        <translation>已插入 %1。</translation>
    </message>
    <message>
        <source>Here is %1.</source>
        <translation>%1 在这里。</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>已删除 %1。</translation>
    </message>
    <message>
        <source>%1 is not in the map, so there is nothing to delete.</source>
        <translation>%1 不在表中，所以无需删除。</translation>
    </message>
    <message>
        <source>A key is one line of text, with no spaces around it.</source>
        <translation>键须为一行文本，前后不能有空格。</translation>
    </message>
    <message>
        <source>A value is one line of text, with no tabs and no spaces around it.</source>
        <translation>值须为一行文本，不能含制表符，前后不能有空格。</translation>
    </message>
    <message>
        <source>%1 is in the map already.</source>
        <translation>%1 已在表中。</translation>
    </message>
    <message>
        <source>This tab holds at most %1 keys.</source>
        <translation>此标签页最多容纳 %1 个键。</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %1 keys already.</source>
        <extracomment>Singular: &quot;There is room for %1 key already.&quot;</extracomment>
        <translation>
            <numerusform>已经能容纳 %1 个键了。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is one way into %1 and no way out, but a closed tour must leave every square.</source>
        <translation>%1只有一条路进，没有路出，而闭合巡游必须从每一格离开。</translation>
    </message>
    <message>
        <source>Both %1 and %2 have one way in and no way out, and only one square can be last.</source>
        <translation>%1和%2都只有一条路进，没有路出，而最后一格只能有一个。</translation>
    </message>
    <message>
        <source>There is no way out of %1, so it would have to be last. But colours alternate, and the last square has the other colour.</source>
        <translation>%1没有出路，所以只能是最后一格。可是格子的颜色交替变化，最后一格应是另一种颜色。</translation>
    </message>
    <message>
        <source>On a board four squares wide, every outer square needs an inner one after it. Only the move from square %1 to square %2 may join two inner squares.</source>
        <translation>在四格宽的棋盘上，每个外侧格之后都得接一个内侧格。只有从第 %1 格到第 %2 格的那一步可以连接两个内侧格。</translation>
    </message>
    <message>
        <source>Start on %1. A corner has only two moves, so it is the easiest square to cut off later.</source>
        <translation>从%1开始。角上只有两种走法，所以最容易在后面被断掉。</translation>
    </message>
    <message>
        <source>Go to %1, the last square.</source>
        <translation>走到%1，这是最后一格。</translation>
    </message>
    <message>
        <source>Go to %1. It is your only move, and the tour can still be finished.</source>
        <translation>走到%1。这是你唯一的走法，巡游仍然可以完成。</translation>
    </message>
    <message>
        <source>Go to %1. No square within reach has fewer onward moves (%2), so it would be the hardest to visit later. The tour can be finished from there.</source>
        <translation>走到%1。能到的格子中，它的出路最少（%2 条），留到后面最难走到。从那里可以完成巡游。</translation>
    </message>
    <message>
        <source>Go to %1. Another square has fewer onward moves, but a search of the moves ahead found a whole tour this way.</source>
        <translation>走到%1。虽然另一格的出路更少，但向前搜索后发现，这样走能完成整个巡游。</translation>
    </message>
    <message>
        <source>Every square that leads back to the start is used, so the tour cannot close.</source>
        <translation>能回到起点的格子都已走过，所以巡游无法闭合。</translation>
    </message>
    <message>
        <source>The knight has no move left.</source>
        <translation>骑士无路可走了。</translation>
    </message>
    <message>
        <source>The knight can no longer reach %1.</source>
        <translation>骑士再也到不了%1了。</translation>
    </message>
    <message>
        <source>The tour is complete.</source>
        <translation>巡游已完成。</translation>
    </message>
    <message>
        <source>A search of every route shows that the tour cannot be finished from here.</source>
        <translation>搜遍所有路线可知，从这里无法完成巡游。</translation>
    </message>
    <message>
        <source>A long search found no way to finish from here, though there may be one.</source>
        <translation>搜索了很久也没找到从这里走完的方法，不过也许存在。</translation>
    </message>
    <message>
        <source>Go back to square %1, and from there to %2.</source>
        <translation>退回第 %1 格，再从那里走到%2。</translation>
    </message>
    <message>
        <source>A %1×%2 board has too many tours to count. The largest boards are 3×%3, 4×%4, 5×%5 and 6×%6.</source>
        <translation>%1×%2 棋盘的巡游多得数不过来。能计数的最大棋盘是 3×%3、4×%4、5×%5 和 6×%6。</translation>
    </message>
    <message>
        <source>The board is too narrow for a knight to move at all.</source>
        <translation>棋盘太窄，骑士根本无法移动。</translation>
    </message>
    <message>
        <source>On a board two squares wide every move goes two squares along it, so the knight misses every second line.</source>
        <translation>在两格宽的棋盘上，每一步都沿长边前进两格，所以骑士每隔一排就会漏掉一排。</translation>
    </message>
    <message>
        <source>No knight&apos;s move reaches the centre of a 3×3 board.</source>
        <translation>骑士怎么走也到不了 3×3 棋盘的中心。</translation>
    </message>
    <message>
        <source>A knight changes colour with every move, so a closed tour has as many light squares as dark ones. This board has an odd number of squares.</source>
        <translation>骑士每走一步都会换一种格色，所以闭合巡游中浅色格与深色格一样多。而这个棋盘的格数是奇数。</translation>
    </message>
    <message>
        <source>On a board four squares wide, the two outer lines lead only to the two inner ones. A closed tour would alternate between them as it does between colours, and so visit outer squares of one colour only.</source>
        <translation>在四格宽的棋盘上，外侧两排只能通向内侧两排。闭合巡游会在内外之间交替，正如格色交替一样，因此只能走到一种颜色的外侧格。</translation>
    </message>
    <message>
        <source>A search of every route shows that a %1×%2 board has no closed tour.</source>
        <translation>搜遍所有路线可知，%1×%2 棋盘没有闭合巡游。</translation>
    </message>
    <message>
        <source>Without its four central squares a 4×4 board falls into six parts that no move joins, and four squares can link only five.</source>
        <translation>去掉中央四格后，4×4 棋盘分成互不相通的六部分，而四个格子最多只能连起五部分。</translation>
    </message>
    <message>
        <source>A search of every route shows that a %1×%2 board has no tour.</source>
        <translation>搜遍所有路线可知，%1×%2 棋盘没有巡游。</translation>
    </message>
    <message>
        <source>A knight changes colour with every move, and this board has one more square of the corners&apos; colour than of the other. A tour must start on the corners&apos; colour.</source>
        <translation>骑士每走一步都会换一种格色，而这个棋盘上与角同色的格子比另一种颜色多一个。巡游必须从与角同色的格子出发。</translation>
    </message>
    <message>
        <source>On a board four squares wide, a tour must start on one of the two outer lines. They lead only to the inner lines, so a tour from an inner square would alternate between them as it does between colours, and visit outer squares of one colour only.</source>
        <translation>在四格宽的棋盘上，巡游必须从外侧两排出发。外侧两排只能通向内侧两排，所以从内侧格出发的巡游会在内外之间交替，正如格色交替一样，因此只能走到一种颜色的外侧格。</translation>
    </message>
    <message>
        <source>A search of every route shows that no tour of a %1×%2 board starts on this square.</source>
        <translation>搜遍所有路线可知，%1×%2 棋盘上没有从这一格出发的巡游。</translation>
    </message>
    <message>
        <source>The sides of a board are from 1 to %1.</source>
        <translation>棋盘的边长须为 1 到 %1。</translation>
    </message>
    <message>
        <source>Square %1 is off the board.</source>
        <translation>第 %1 格在棋盘之外。</translation>
    </message>
    <message>
        <source>Square %1 repeats square %2.</source>
        <translation>第 %1 格与第 %2 格重复。</translation>
    </message>
    <message>
        <source>Square %1, on %2, is not a knight&apos;s move from square %3.</source>
        <translation>第 %1 格（%2）与第 %3 格相距不是一个马步。</translation>
    </message>
    <message>
        <source>%1 is not a position such as 3,5.</source>
        <translation>%1 不是 3,5 这样的位置。</translation>
    </message>
    <message>
        <source>%1 in column %2 is neither a move number up to %3 nor a free square (.).</source>
        <translation>第 %2 列的 %1 既不是不超过 %3 的步数编号，也不是空格（.）。</translation>
    </message>
    <message>
        <source>The number %1 is also on %2.</source>
        <translation>数字 %1 也出现在%2。</translation>
    </message>
    <message>
        <source>The number %1 is missing, but later ones are there.</source>
        <translation>缺少数字 %1，却有它后面的数字。</translation>
    </message>
    <message>
        <source>No tour was found that goes on from this position.</source>
        <translation>没有找到能从这个局面走下去的巡游。</translation>
    </message>
    <message>
        <source>The rule found a tour. Click a square to start it there.</source>
        <translation>这条法则找到了一条巡游。单击一格，可让它从那里出发。</translation>
    </message>
    <message>
        <source>The rule led into a dead end. Run it again, and ties will fall differently.</source>
        <translation>这条法则走进了死路。再运行一次，并列时的选择会有所不同。</translation>
    </message>
    <message>
        <source>Go to the square with the fewest onward moves, and break ties at random.</source>
        <translation>走到出路最少的格子，并列时随机选择。</translation>
    </message>
    <message>
        <source>Go to the square with the fewest onward moves. In a tie, look one move further and count the onward moves there, and so on to the chosen depth.</source>
        <translation>走到出路最少的格子。并列时多看一步，数一数那里的出路，依此类推，直到所选的深度。</translation>
    </message>
    <message>
        <source>Go to the square with the fewest onward moves. In a tie, take the one farthest from the centre.</source>
        <translation>走到出路最少的格子。并列时选离中心最远的。</translation>
    </message>
    <message>
        <source>Move at random, unless a square within reach has only one way out left.</source>
        <translation>随机走，除非某个能到的格子只剩一条出路。</translation>
    </message>
    <message>
        <source>Only %1 fits all the feedback.</source>
        <translation>只有 %1 符合所有反馈。</translation>
    </message>
    <message>
        <source>Try %1, which could be the code.</source>
        <translation>试试 %1，它有可能就是密码。</translation>
    </message>
    <message>
        <source>Try %1. It cannot be the code, but it tells you the most.</source>
        <translation>试试 %1。它不可能是密码，但能提供最多的信息。</translation>
    </message>
    <message>
        <source>Each of the %1 codes left answers it differently, so you will then know.</source>
        <translation>剩下的 %1 个密码对它的反馈各不相同，所以猜完你就知道答案了。</translation>
    </message>
    <message>
        <source>Its feedback sorts the %1 codes left into %2 groups, of %3 at most.</source>
        <translation>它的反馈能把剩下的 %1 个密码分成 %2 组，每组最多 %3 个。</translation>
    </message>
    <message>
        <source>If the code were %1, guess %2 (%3) would earn %4, but it got %5.</source>
        <translation>如果密码是 %1，第 %2 次猜测（%3）应得 %4，实际却是 %5。</translation>
    </message>
    <message>
        <source>%1 cannot be: with the others in place, the last digit has nowhere else to go.</source>
        <translation>不可能是 %1：其他数字都已就位，最后一个数字没有别处可去。</translation>
    </message>
    <message>
        <source>No code gives %1 to %2.</source>
        <translation>没有哪个密码会让 %2 得到 %1。</translation>
    </message>
    <message>
        <source>No code gives %1 to %2 and also fits %3. One of these answers is wrong.</source>
        <translation>没有哪个密码既让 %2 得到 %1，又符合%3。这些回答中有一个是错的。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the black and the white pegs of a feedback</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>guess %1 (%2)</source>
        <comment>listed after: and also fits</comment>
        <translation>第 %1 次猜测（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%1 black</source>
        <extracomment>Singular: &quot;%1 black&quot;</extracomment>
        <translation>
            <numerusform>%1 黑</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 white</source>
        <extracomment>Singular: &quot;%1 white&quot;</extracomment>
        <translation>
            <numerusform>%1 白</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is more than the %2 pegs of a code.</source>
        <extracomment>Singular: &quot;%1 is more than the %2 peg of a code.&quot;</extracomment>
        <translation>
            <numerusform>%1超过了密码的位数（%2 位）。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a code: use digits only.</source>
        <translation>%1 不是密码：只能使用数字。</translation>
    </message>
    <message>
        <source>%1 is too long: a code has at most %2 digits.</source>
        <translation>%1 太长：密码最多 %2 位。</translation>
    </message>
    <message>
        <source>The code is empty: it needs digits.</source>
        <translation>密码是空的：需要填入数字。</translation>
    </message>
    <message>
        <source>%1 has a digit outside %2 to %3.</source>
        <translation>%1 中有数字不在 %2 到 %3 之间。</translation>
    </message>
    <message numerus="yes">
        <source>A code has %1 digits, but %2 has %3.</source>
        <extracomment>Singular: &quot;A code has %1 digit, but %2 has %3.&quot;</extracomment>
        <translation>
            <numerusform>密码有 %1 位，而 %2 有 %3 位。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without repeats, %1 pegs need at least %1 colours.</source>
        <translation>不允许重复时，%1 位密码至少需要 %1 种颜色。</translation>
    </message>
    <message>
        <source>The secret does not fit the pegs, colours and repeats of this game.</source>
        <translation>谜底与本局的位数、颜色数和重复规则不符。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>本局已结束。</translation>
    </message>
    <message>
        <source>%1 earns %2, not %3.</source>
        <translation>%1 应得 %2，而不是 %3。</translation>
    </message>
    <message numerus="yes">
        <source>A guess is %1 digits from %2 to %3.</source>
        <extracomment>Singular: &quot;A guess is %1 digit from %2 to %3.&quot;</extracomment>
        <translation>
            <numerusform>每次须猜 %1 位数字，每位从 %2 到 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a number from %2 to %3.</source>
        <translation>%1 不是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>%1 is not a setting. They are Pegs, Colours, Repeats (yes or no), Tries and Secret.</source>
        <translation>%1 不是设置项。可用的有 Pegs、Colours、Repeats（yes 或 no）、Tries 和 Secret。</translation>
    </message>
    <message>
        <source>A guess is written as in &quot;1234  1 black, 2 white&quot;.</source>
        <translation>猜测应写成“1234  1 black, 2 white”的形式。</translation>
    </message>
    <message>
        <source>This is not a Mastermind game: it has no line such as &quot;Pegs: 4&quot;.</source>
        <translation>这不是珠玑妙算的对局：没有“Pegs: 4”这样的行。</translation>
    </message>
    <message>
        <source>Type the number of black pegs and then of white, each from 0 to %1.</source>
        <translation>请先输入黑钉数，再输入白钉数，均为 0 到 %1。</translation>
    </message>
    <message>
        <source>This code uses the digits %1 to %2.</source>
        <translation>这个密码使用数字 %1 到 %2。</translation>
    </message>
    <message>
        <source>The board has no &quot;Secret:&quot; line, so there is no code to break.</source>
        <translation>棋盘中没有“Secret:”这一行，所以没有可破解的密码。</translation>
    </message>
    <message>
        <source>Your %1 fits all the feedback.</source>
        <comment>%1 is the guess that was entered</comment>
        <translation>你输入的 %1 符合所有反馈。</translation>
    </message>
    <message numerus="yes">
        <source>A guess needs all %1 digits. That cost you no try.</source>
        <extracomment>Singular: &quot;A guess needs %1 digit. That cost you no try.&quot;</extracomment>
        <translation>
            <numerusform>须填满 %1 位数字才能猜。这次不计入次数。</numerusform>
        </translation>
    </message>
    <message>
        <source>A score has three fields parted by &quot; - &quot;: the name, anything, and the tries or FAIL.</source>
        <translation>一条成绩有三个字段，用“ - ”分隔：姓名、任意内容，以及次数或 FAIL。</translation>
    </message>
    <message>
        <source>The name is missing.</source>
        <translation>缺少姓名。</translation>
    </message>
    <message>
        <source>%1 is neither FAIL nor a number of tries from 1 to %2.</source>
        <translation>%1 既不是 FAIL，也不是 1 到 %2 之间的次数。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>This maze has no floor: every cell is a wall.</source>
        <translation>这个迷宫没有地面：每一格都是墙。</translation>
    </message>
    <message>
        <source>The start, %1, is beyond the maze, which has %2 cells.</source>
        <translation>起点 %1 在迷宫之外，迷宫只有 %2 格。</translation>
    </message>
    <message>
        <source>The goal, %1, is beyond the maze, which has %2 cells.</source>
        <translation>终点 %1 在迷宫之外，迷宫只有 %2 格。</translation>
    </message>
    <message>
        <source>The start, %1, is on a wall.</source>
        <translation>起点 %1 在墙上。</translation>
    </message>
    <message>
        <source>The goal, %1, is on a wall.</source>
        <translation>终点 %1 在墙上。</translation>
    </message>
    <message>
        <source>No way leads from the start to the end.</source>
        <translation>没有从起点通往终点的路。</translation>
    </message>
    <message>
        <source>A query needs a bucket, a map, its width and height, two positions and a length.</source>
        <translation>一条查询须包含分组号、地图、地图的宽和高、两个位置以及长度。</translation>
    </message>
    <message>
        <source>This query is for a map of %1, not %2.</source>
        <translation>这条查询适用于 %1 的地图，而不是 %2。</translation>
    </message>
    <message>
        <source>The map has %1 rows, but its header states %2.</source>
        <translation>地图有 %1 行，但文件头写的是 %2 行。</translation>
    </message>
    <message>
        <source>%1 is not a terrain of a Moving AI map.</source>
        <translation>%1 不是 Moving AI 地图的地形。</translation>
    </message>
    <message>
        <source>The scenario has no queries.</source>
        <translation>这个场景没有查询。</translation>
    </message>
    <message>
        <source>Open the scenario&apos;s map first. %1</source>
        <translation>请先打开场景对应的地图。%1</translation>
    </message>
    <message>
        <source>The map&apos;s %1 must be a whole number from 1 to the limit of %2.</source>
        <comment>%1 is the file&apos;s English keyword, width or height</comment>
        <translation>地图的 %1 须为整数，从 1 到上限 %2。</translation>
    </message>
    <message>
        <source>The map&apos;s header does not state its %1.</source>
        <comment>%1 is the file&apos;s English keyword, width or height</comment>
        <translation>地图的文件头没有写明 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The map is cut off: it has %1 of its %2 rows.</source>
        <extracomment>Singular: &quot;The map is cut off: it has %1 of its %2 row.&quot;</extracomment>
        <translation>
            <numerusform>地图不完整：应有 %2 行，只有 %1 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 cells, but the header states %2.</source>
        <extracomment>Singular: &quot;This row has %1 cell, but the header states %2.&quot;</extracomment>
        <translation>
            <numerusform>这一行有 %1 格，但文件头写的是 %2 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>No floor was found.</source>
        <translation>没有找到地面。</translation>
    </message>
    <message>
        <source>No corridors of an even width were found.</source>
        <translation>没有找到宽度均匀的通道。</translation>
    </message>
    <message>
        <source>The floor falls into many separate pieces.</source>
        <translation>地面分成了许多互不相连的小块。</translation>
    </message>
    <message>
        <source>More than two places could be its ends.</source>
        <translation>可能是起点和终点的地方不止两处。</translation>
    </message>
    <message>
        <source>It has no outer wall, and nothing marks both of its ends.</source>
        <translation>它没有外墙，起点和终点也没有都标出来。</translation>
    </message>
    <message>
        <source>Its two ends could not both be found.</source>
        <translation>没能把起点和终点都找到。</translation>
    </message>
    <message>
        <source>The cells of the saved maze are damaged.</source>
        <translation>保存的迷宫的格子数据已损坏。</translation>
    </message>
    <message>
        <source>An end of the saved maze is on a wall.</source>
        <translation>保存的迷宫的起点或终点在墙上。</translation>
    </message>
    <message>
        <source>Cells explored</source>
        <translation>已探索格数</translation>
    </message>
    <message>
        <source>Only # and . may stand under %1.</source>
        <translation>%1 下面只能有 # 和 . 两种符号。</translation>
    </message>
    <message>
        <source>This maze has no line that begins with %1.</source>
        <translation>这个迷宫没有以 %1 开头的行。</translation>
    </message>
    <message>
        <source>%1 needs the number of a room, from 0 to %2.</source>
        <translation>%1 需要一个房间编号，从 0 到 %2。</translation>
    </message>
    <message>
        <source>The size of such a maze must be from 1x1 to the limit of %1.</source>
        <translation>这类迷宫的尺寸须从 1x1 到上限 %1。</translation>
    </message>
    <message>
        <source>The outline must be all in one piece.</source>
        <translation>轮廓必须连成一整块。</translation>
    </message>
    <message numerus="yes">
        <source>This maze needs %1 symbols under %2, and has %3.</source>
        <extracomment>Singular: &quot;This maze needs %1 symbol under %2, and has %3.&quot;</extracomment>
        <translation>
            <numerusform>这个迷宫的 %2 下面需要 %1 个符号，实际有 %3 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no shape to be seen: the picture is all of one colour.</source>
        <translation>看不出任何形状：整张图片只有一种颜色。</translation>
    </message>
    <message>
        <source>The shape is too thin for a maze of this size. Make the maze larger.</source>
        <translation>对这个尺寸的迷宫来说，形状太细了。请把迷宫调大。</translation>
    </message>
    <message>
        <source>A batch may have %1 cells in all. Make fewer or smaller mazes.</source>
        <translation>一批迷宫总共最多 %1 格。请减少数量或缩小尺寸。</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>迷宫 %1</translation>
    </message>
    <message>
        <source>Maze %1: %2</source>
        <translation>迷宫 %1：%2</translation>
    </message>
    <message>
        <source>The maze that is kept in this file is damaged.</source>
        <translation>这个文件中保存的迷宫已损坏。</translation>
    </message>
    <message>
        <source>Answers</source>
        <comment>heads a worksheet&apos;s solved mazes</comment>
        <translation>答案</translation>
    </message>
    <message>
        <source>The maze is too wide: this row has %1 cells, and the limit is %2.</source>
        <translation>迷宫太宽：这一行有 %1 格，而上限是 %2。</translation>
    </message>
    <message>
        <source>This is not a maze: it has no rows of # for wall and . for floor.</source>
        <translation>这不是迷宫：没有用 # 表示墙、用 . 表示地面的行。</translation>
    </message>
    <message>
        <source>There is a second start here; the first is at %1.</source>
        <translation>这里出现了第二个起点；第一个在 %1。</translation>
    </message>
    <message>
        <source>There is a second goal here; the first is at %1.</source>
        <translation>这里出现了第二个终点；第一个在 %1。</translation>
    </message>
    <message>
        <source>The maze is too large: %1×%2 cells, and the limit is %3×%3.</source>
        <translation>迷宫太大：有 %1×%2 格，而上限是 %3×%3。</translation>
    </message>
    <message>
        <source>%1 is not a wall (#), floor (.), start (S) or end (E).</source>
        <translation>%1 不是墙（#）、地面（.）、起点（S）或终点（E）。</translation>
    </message>
    <message>
        <source>This is a scenario: a list of queries, which needs its .map file first.</source>
        <translation>这是场景文件，即一份查询列表，需要先打开它的 .map 文件。</translation>
    </message>
    <message numerus="yes">
        <source>This row is cut off: it has %1 cells, and the longest has %2.</source>
        <extracomment>Singular: &quot;This row is cut off: it has %1 cell, and the longest has %2.&quot;</extracomment>
        <translation>
            <numerusform>这一行不完整：只有 %1 格，而最长的一行有 %2 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>No route leads from here to the end: walls close it off.</source>
        <translation>从这里没有通往终点的路线：墙把它挡住了。</translation>
    </message>
    <message>
        <source>Going %1 leads only to dead ends.</source>
        <translation>往%1走全是死胡同。</translation>
    </message>
    <message>
        <source>up</source>
        <comment>which way to go</comment>
        <translation>上</translation>
    </message>
    <message>
        <source>down</source>
        <comment>which way to go</comment>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <comment>which way to go</comment>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <comment>which way to go</comment>
        <translation>右</translation>
    </message>
    <message>
        <source>up and left</source>
        <comment>which way to go</comment>
        <translation>左上</translation>
    </message>
    <message>
        <source>up and right</source>
        <comment>which way to go</comment>
        <translation>右上</translation>
    </message>
    <message>
        <source>down and left</source>
        <comment>which way to go</comment>
        <translation>左下</translation>
    </message>
    <message>
        <source>down and right</source>
        <comment>which way to go</comment>
        <translation>右下</translation>
    </message>
    <message>
        <source>Going %1 takes %2.</source>
        <comment>%1 is a way to go; %2 is a number of moves</comment>
        <translation>往%1走要 %2 步。</translation>
    </message>
    <message numerus="yes">
        <source>Go %1: that way the end is %2 moves off.</source>
        <extracomment>Singular: &quot;Go %1: that way the end is %2 move off.&quot;</extracomment>
        <translation>
            <numerusform>往%1走：这样离终点有 %2 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no cell of a Minesweeper board. Use . for covered, * for a mine and 0 to 8.</source>
        <translation>%1 不是扫雷的格子。请用 . 表示未翻开，用 * 表示雷，以及数字 0 到 8。</translation>
    </message>
    <message>
        <source>The total of mines is needed. Put a line such as &quot;20 mines&quot; above the rows.</source>
        <translation>需要知道总雷数。请在各行上方加一行，如“20 mines”。</translation>
    </message>
    <message>
        <source>This board does not show where its mines are.</source>
        <translation>这个雷区没有标明雷的位置。</translation>
    </message>
    <message numerus="yes">
        <source>This %1 touches only %2 covered cells.</source>
        <extracomment>Singular: &quot;This %1 touches only %2 covered cell.&quot;</extracomment>
        <translation>
            <numerusform>这个 %1 周围只有 %2 个未翻开的格子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The title says %1 mines, but the rows hold %2.</source>
        <extracomment>Singular: &quot;The title says %1 mine, but the rows hold %2.&quot;</extracomment>
        <translation>
            <numerusform>标题写的是 %1 颗雷，但各行中共有 %2 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 touches %2 mines.</source>
        <extracomment>Singular: &quot;This %1 touches %2 mine.&quot;</extracomment>
        <translation>
            <numerusform>这个 %1 周围有 %2 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The first click.</source>
        <translation>第一次点击。</translation>
    </message>
    <message>
        <source>Proved safe.</source>
        <translation>已推出是安全的。</translation>
    </message>
    <message>
        <source>A forced guess, with a risk of %1.</source>
        <translation>不得不猜，风险为 %1。</translation>
    </message>
    <message>
        <source>A needless guess, with a risk of %1.</source>
        <translation>不必要的猜测，风险为 %1。</translation>
    </message>
    <message>
        <source>The numbers proved a mine there.</source>
        <translation>由数字可以推出那里是雷。</translation>
    </message>
    <message>
        <source>A flag on a proved mine.</source>
        <translation>在已推出的雷上插旗。</translation>
    </message>
    <message>
        <source>A flag that the numbers did not prove.</source>
        <translation>这面旗无法由数字推出。</translation>
    </message>
    <message>
        <source>A flag on a cell that was proved safe.</source>
        <translation>在已推出是安全的格子上插了旗。</translation>
    </message>
    <message>
        <source>A mark changed.</source>
        <translation>更改了标记。</translation>
    </message>
    <message>
        <source>This click changed nothing.</source>
        <translation>这次点击没有任何效果。</translation>
    </message>
    <message>
        <source>The position is too tangled to judge.</source>
        <translation>局面太复杂，无法评判。</translation>
    </message>
    <message>
        <source>It hit a mine.</source>
        <translation>踩到雷了。</translation>
    </message>
    <message>
        <source>The ticked cell, at %1, was safe.</source>
        <translation>打钩的格子（%1）是安全的。</translation>
    </message>
    <message>
        <source>The pattern to see: %1.</source>
        <translation>应当看出的定式：%1。</translation>
    </message>
    <message numerus="yes">
        <source>A chord on the ringed number, at %1, would have saved %2 clicks.</source>
        <extracomment>Singular: &quot;A chord on the ringed number, at %1, would have saved a click.&quot;</extracomment>
        <translation>
            <numerusform>在圈出的数字（%1）上双击，可以省下 %2 次点击。</numerusform>
        </translation>
    </message>
    <message>
        <source>No board of %1 with that many mines was found at that difficulty. Choose another, or change the mines.</source>
        <translation>在该难度下，没有找到有这么多雷的 %1 雷区。请另选难度，或更改雷数。</translation>
    </message>
    <message numerus="yes">
        <source>No board of %1 with %2 mines was found that yields to logic from that cell. Use fewer mines, or allow guessing.</source>
        <extracomment>Singular: &quot;No board of %1 with %2 mine was found that yields to logic from that cell. Use fewer &quot; &quot;mines, or allow guessing.&quot;</extracomment>
        <translation>
            <numerusform>没有找到从该格出发仅靠推理就能解开的雷区（%1，%2 颗雷）。请减少雷数，或允许猜测。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the marked start of this board.</source>
        <translation>这是这个雷区标出的起始格。</translation>
    </message>
    <message>
        <source>The cell at %1 is safe.</source>
        <translation>%1的格子是安全的。</translation>
    </message>
    <message>
        <source>The cell at %1 is a mine.</source>
        <translation>%1的格子是雷。</translation>
    </message>
    <message>
        <source>The flag at %1 is wrong.</source>
        <translation>%1的旗插错了。</translation>
    </message>
    <message>
        <source>The %1 already touches all its mines.</source>
        <translation>%1周围的雷已经找齐。</translation>
    </message>
    <message>
        <source>The %1 has only just enough covered cells.</source>
        <translation>%1周围未翻开的格子刚好够它的雷数。</translation>
    </message>
    <message>
        <source>To get its mines, the %1 must put %2 in cells that it shares with the %3, which then has all of its own.</source>
        <translation>%1要凑够雷数，就必须有 %2 颗雷位于它与%3共有的格子里，于是后者的雷也就齐了。</translation>
    </message>
    <message>
        <source>The %1 allows only %2 in the cells that it shares with the %3, which so needs all of its other cells.</source>
        <translation>%1只允许它与%3共有的格子里有 %2 颗雷，所以后者其余的格子必须都是雷。</translation>
    </message>
    <message>
        <source>Without one there, the ringed numbers cannot all be met.</source>
        <translation>那里若没有雷，圈出的数字就无法同时满足。</translation>
    </message>
    <message>
        <source>With a mine there, the ringed numbers cannot all be met.</source>
        <translation>那里若有雷，圈出的数字就无法同时满足。</translation>
    </message>
    <message>
        <source>Count the mines: otherwise the ringed numbers cannot be met with %1 in all.</source>
        <translation>数一数雷：否则在总共 %1 颗雷的前提下，圈出的数字无法满足。</translation>
    </message>
    <message>
        <source>It gives the best chance of surviving both this move and the next.</source>
        <translation>它让你这一步和下一步都存活的机会最大。</translation>
    </message>
    <message>
        <source>No number will ever settle it, so it is best taken now.</source>
        <translation>永远不会有数字能确定它，所以不如现在就猜。</translation>
    </message>
    <message>
        <source>A search of every line of play finds none better.</source>
        <translation>搜遍所有走法，也没有更好的了。</translation>
    </message>
    <message>
        <source>No cell can be proved safe. The best guess is %1, with a risk of %2.</source>
        <translation>推不出任何安全的格子。最好猜%1，风险为 %2。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a Minesweeper number and its place; the sentence gives its article</comment>
        <translation>%2的“%1”</translation>
    </message>
    <message>
        <source>The first click is safe anywhere, and this cell is a good place for it.</source>
        <translation>第一次点哪里都安全，而这一格是个好位置。</translation>
    </message>
    <message>
        <source>The field cannot be cleared without a guess. Mark a safe first cell with S, or open some.</source>
        <translation>不靠猜就无法扫清这个雷区。请用 S 标出一个安全的起始格，或先翻开一些格子。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The MBF file is cut off within its four-byte header.</source>
        <translation>MBF 文件在四字节的文件头内就中断了。</translation>
    </message>
    <message>
        <source>Mine %1 lies at %2, outside the board of %3.</source>
        <translation>第 %1 颗雷位于 %2，在 %3 的雷区之外。</translation>
    </message>
    <message>
        <source>Mine %1 lies at %2, where there is one already.</source>
        <translation>第 %1 颗雷位于 %2，而那里已经有一颗了。</translation>
    </message>
    <message numerus="yes">
        <source>This is neither text nor MBF: its header gives %1 mines on a board of %2.</source>
        <extracomment>Singular: &quot;This is neither text nor MBF: its header gives %1 mine on a board of %2.&quot;</extracomment>
        <translation>
            <numerusform>这既不是文本也不是 MBF：文件头写的是 %2 的雷区里有 %1 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The MBF file is cut off: it promises %1 mines, but lists %2.</source>
        <extracomment>Singular: &quot;The MBF file is cut off: it promises %1 mine, but lists %2.&quot;</extracomment>
        <translation>
            <numerusform>MBF 文件不完整：声称有 %1 颗雷，却只列出 %2 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is no MBF file: with %1 mines it would have %2 bytes, not %3.</source>
        <extracomment>Singular: &quot;This is no MBF file: with %1 mine it would have %2 bytes, not %3.&quot;</extracomment>
        <translation>
            <numerusform>这不是 MBF 文件：有 %1 颗雷时应为 %2 字节，而不是 %3 字节。</numerusform>
        </translation>
    </message>
    <message>
        <source>The AVF file names no level at byte 5.</source>
        <translation>AVF 文件的第 5 字节没有指明级别。</translation>
    </message>
    <message>
        <source>The AVF file has no summary after its mines, at byte %1.</source>
        <translation>AVF 文件在雷的数据之后（第 %1 字节）没有摘要。</translation>
    </message>
    <message>
        <source>The replay has an event of the unknown kind %1 at byte %2.</source>
        <translation>录像的第 %2 字节处有一个未知类型 %1 的事件。</translation>
    </message>
    <message>
        <source>This EVF file is of version 0.%1. Parlor reads those up to 0.%2.</source>
        <translation>这个 EVF 文件的版本是 0.%1。Parlor 最高只能读取 0.%2。</translation>
    </message>
    <message>
        <source>The EVF file&apos;s header does not fit its board.</source>
        <translation>EVF 文件的文件头与其雷区不符。</translation>
    </message>
    <message>
        <source>A replay may have at most %1 clicks.</source>
        <translation>录像最多只能有 %1 次点击。</translation>
    </message>
    <message>
        <source>No cell is opened in this replay.</source>
        <translation>这段录像没有翻开任何格子。</translation>
    </message>
    <message>
        <source>The replay gives its cells no size.</source>
        <translation>录像没有给出格子的大小。</translation>
    </message>
    <message>
        <source>This RMV file is of version %1. Parlor reads versions 1 and 2.</source>
        <translation>这个 RMV 文件的版本是 %1。Parlor 能读取版本 1 和 2。</translation>
    </message>
    <message>
        <source>The replay has too large a number at byte %1.</source>
        <translation>录像的第 %1 字节处有一个过大的数。</translation>
    </message>
    <message>
        <source>This game was played in mode %1, whose rules Parlor does not have.</source>
        <translation>这一局使用的是模式 %1，Parlor 没有它的规则。</translation>
    </message>
    <message numerus="yes">
        <source>The replay is cut off after %1 bytes.</source>
        <extracomment>Singular: &quot;The replay is cut off after %1 byte.&quot;</extracomment>
        <translation>
            <numerusform>录像在 %1 字节之后中断了。</numerusform>
        </translation>
    </message>
    <message>
        <source>A mistake: the numbers proved that cell a mine.</source>
        <translation>失误：由数字可以推出那一格是雷。</translation>
    </message>
    <message>
        <source>A mistake: that cell had a risk of %1, and there was no need to guess.</source>
        <translation>失误：那一格的风险为 %1，而且当时不必猜。</translation>
    </message>
    <message>
        <source>A forced guess: no cell was certainly safe. Yours had a risk of %1.</source>
        <translation>不得不猜：没有哪一格肯定安全。你选的那格风险为 %1。</translation>
    </message>
    <message>
        <source>The %1 ticked cells were safe.</source>
        <translation>打钩的 %1 个格子是安全的。</translation>
    </message>
    <message>
        <source>The best guess was %1, at %2.</source>
        <comment>%1 is a cell&apos;s place, %2 its risk</comment>
        <translation>最好是猜%1，风险为 %2。</translation>
    </message>
    <message>
        <source>A board&apos;s sides run from 1 to %1, so it cannot be %2.</source>
        <translation>雷区的边长须为 1 到 %1，所以不能是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>A board of %1 holds at most %2 mines, not %3.</source>
        <extracomment>Singular: &quot;A board of %1 holds at most %2 mine, not %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 的雷区最多容纳 %2 颗雷，放不下 %3 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers are too tangled to count every layout of mines.</source>
        <translation>数字之间的关系太复杂，无法数清所有的布雷方式。</translation>
    </message>
    <message>
        <source>The numbers contradict one another: no layout of mines meets them all.</source>
        <translation>数字互相矛盾：没有哪种布雷方式能同时满足它们。</translation>
    </message>
    <message>
        <source>The numbers need more mines than the total given.</source>
        <translation>这些数字需要的雷比给定的总数还多。</translation>
    </message>
    <message>
        <source>The numbers cannot be met with the total of mines given.</source>
        <translation>按给定的总雷数，无法满足这些数字。</translation>
    </message>
    <message>
        <source>The saved way of the pointer is damaged at its point %1.</source>
        <translation>保存的指针轨迹在第 %1 个点处损坏。</translation>
    </message>
    <message>
        <source>Counting mines</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>If one 1 touches all the covered cells of another, they share their mine, and its other cells are safe.</source>
        <translation>如果一个 1 挨着另一个 1 的全部未翻开格，它们就共用一颗雷，前者其余的格子都安全。</translation>
    </message>
    <message>
        <source>A 2 can share only one mine with a 1. If it has just one cell of its own, that is a mine, and the 1&apos;s own cells are safe.</source>
        <translation>2 与 1 最多共用一颗雷。如果 2 独有的格子只有一个，那一格就是雷，而 1 独有的格子都安全。</translation>
    </message>
    <message>
        <source>Along a wall, 1-2-1 has its mines in front of the 1s. The other cells that it touches are safe.</source>
        <translation>沿着一条边的 1-2-1，雷在两个 1 的正前方。与它相邻的其他格子都安全。</translation>
    </message>
    <message>
        <source>Along a wall, 1-2-2-1 has its mines in front of the 2s. The other cells that it touches are safe.</source>
        <translation>沿着一条边的 1-2-2-1，雷在两个 2 的正前方。与它相邻的其他格子都安全。</translation>
    </message>
    <message>
        <source>Take each number&apos;s known mines off it, and read what is left as a pattern: a 3 with two flags is a 1.</source>
        <translation>从每个数字中减去已知的雷，再把剩下的当作定式来看：旁边有两面旗的 3 就是 1。</translation>
    </message>
    <message>
        <source>Take the smaller number from the larger. If the larger has just that many cells of its own, they are mines, and the smaller&apos;s own cells are safe.</source>
        <translation>用大的数字减去小的。如果大数字独有的格子恰好是这么多，它们就都是雷，而小数字独有的格子都安全。</translation>
    </message>
    <message>
        <source>Suppose that a cell is a mine, and follow it from number to number. If one cannot be met, the cell is safe.</source>
        <translation>假设某一格是雷，顺着一个个数字往下推。如果有数字无法满足，那一格就是安全的。</translation>
    </message>
    <message>
        <source>Compare the mines that are left with the fewest and the most that the numbers can take.</source>
        <translation>把剩余雷数与这些数字最少和最多能容纳的雷数作比较。</translation>
    </message>
    <message>
        <source>Reduction</source>
        <comment>a Minesweeper pattern</comment>
        <translation>化简</translation>
    </message>
    <message>
        <source>Larger pairs</source>
        <comment>a Minesweeper pattern</comment>
        <translation>较大的数对</translation>
    </message>
    <message>
        <source>Chains</source>
        <comment>a Minesweeper pattern</comment>
        <translation>连锁推理</translation>
    </message>
    <message>
        <source>%1 should be %2 hexadecimal digits.</source>
        <translation>%1 应为 %2 位十六进制数字。</translation>
    </message>
    <message>
        <source>This is not a drawing: it has no line &quot;%1&quot;.</source>
        <translation>这不是画作：没有“%1”这一行。</translation>
    </message>
    <message>
        <source>The palette has more than %1 colours.</source>
        <translation>调色板的颜色超过了 %1 种。</translation>
    </message>
    <message>
        <source>The drawing is cut off: it has %1 of its %2 rows.</source>
        <translation>画作不完整：应有 %2 行，只有 %1 行。</translation>
    </message>
    <message>
        <source>The drawing has more than %1 rows.</source>
        <translation>画作超过了 %1 行。</translation>
    </message>
    <message>
        <source>The picture was shrunk from %1 to %2.</source>
        <translation>图片已从 %1 缩小到 %2。</translation>
    </message>
    <message>
        <source>Its %1 colours became the nearest of the VGA palette.</source>
        <translation>它的 %1 种颜色已换成 VGA 调色板中最接近的颜色。</translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 pixels, not %2.</source>
        <extracomment>Singular: &quot;This row has %1 pixel, not %2.&quot;</extracomment>
        <translation>
            <numerusform>这一行有 %1 个像素，而不是 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game called %1. The games are %2.</source>
        <translation>没有名为 %1 的游戏。可用的游戏有 %2。</translation>
    </message>
    <message>
        <source>The times of the saved game&apos;s moves are damaged.</source>
        <translation>存档中各步的时间数据已损坏。</translation>
    </message>
    <message>
        <source>Step %1 of the saved game breaks the rules.</source>
        <translation>存档的第 %1 步违反规则。</translation>
    </message>
    <message>
        <source>Step %1 of the saved game is not a list of moves.</source>
        <translation>存档的第 %1 步不是操作列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>This is a saved game of another tab.</source>
        <translation>这是另一个标签页的存档。</translation>
    </message>
    <message>
        <source>This game was saved by a newer Parlor.</source>
        <translation>这个存档来自更新版本的 Parlor。</translation>
    </message>
    <message>
        <source>Squares tried</source>
        <translation>已试格数</translation>
    </message>
    <message>
        <source>Queens lifted</source>
        <translation>拿起次数</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Each column takes a queen on its first safe square. Where there is none, the last queen is lifted and moves on.</source>
        <translation>每一列都把皇后放在第一个安全的格子上。没有安全格时，就拿起上一个皇后，往下一格试。</translation>
    </message>
    <message>
        <source>The queen in column %1 attacks %2.</source>
        <translation>第 %1 列的皇后攻击着%2。</translation>
    </message>
    <message>
        <source>Nothing attacks %1, so a queen goes there.</source>
        <translation>%1不受攻击，所以在那里放一个皇后。</translation>
    </message>
    <message>
        <source>Every column has its queen: this is solution %1.</source>
        <translation>每一列都有皇后了：这是第 %1 个解。</translation>
    </message>
    <message>
        <source>Nothing is left to try on her right, so the queen in column %1 is lifted.</source>
        <translation>右边已经没有可试的了，所以拿起第 %1 列的皇后。</translation>
    </message>
    <message>
        <source>The search is over. Solutions found: %1.</source>
        <translation>搜索结束，共找到 %1 个解。</translation>
    </message>
    <message>
        <source>A board of queens is square, but this one has %1 and %2.</source>
        <translation>皇后棋盘须为正方形，而这个有 %1、%2。</translation>
    </message>
    <message>
        <source>%1 in column %2 is neither a queen (Q) nor an empty square (.).</source>
        <translation>第 %2 列的 %1 既不是皇后（Q），也不是空格（.）。</translation>
    </message>
    <message numerus="yes">
        <source>There is no row %1 on a board of %2 columns.</source>
        <extracomment>Singular: &quot;There is no row %1 on a board of %2 column.&quot;</extracomment>
        <translation>
            <numerusform>%2 列的棋盘上没有第 %1 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 columns</source>
        <extracomment>Singular: &quot;%1 column&quot;</extracomment>
        <translation>
            <numerusform>%1 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rows</source>
        <extracomment>Singular: &quot;%1 row&quot;</extracomment>
        <translation>
            <numerusform>%1 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A board of %1 rows takes no more than %1 queens.</source>
        <extracomment>Singular: &quot;A board of %1 row takes no more than %1 queen.&quot;</extracomment>
        <translation>
            <numerusform>%1 行的棋盘最多放 %1 个皇后。</numerusform>
        </translation>
    </message>
    <message>
        <source>The queens on %1 and %2 share a column. Lift one of them.</source>
        <translation>%1和%2的皇后在同一列。请拿起其中一个。</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 share a row. Lift one of them.</source>
        <translation>%1和%2的皇后在同一行。请拿起其中一个。</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 share a diagonal. Lift one of them.</source>
        <translation>%1和%2的皇后在同一条斜线上。请拿起其中一个。</translation>
    </message>
    <message>
        <source>The only safe square in %1 is %2.</source>
        <translation>%1唯一的安全格是%2。</translation>
    </message>
    <message>
        <source>No line has fewer safe squares than %1, with %2, so settle it first: a queen on %3 leaves room for all the rest.</source>
        <translation>%1的安全格最少，只有 %2 个，所以先解决它：把皇后放在%3，其余的都还有地方可放。</translation>
    </message>
    <message>
        <source>This can still be completed.</source>
        <translation>这个局面仍然可以完成。</translation>
    </message>
    <message>
        <source>Lift the queen on %1, and the others can stay.</source>
        <translation>拿起%1的皇后，其他的可以不动。</translation>
    </message>
    <message>
        <source>Lifting one queen is not enough: take back your last %1, from the one on %2.</source>
        <translation>只拿起一个皇后还不够：请收回最后放的 %1 个，从%2的那个开始。</translation>
    </message>
    <message>
        <source>Every queen is placed, and none attacks another.</source>
        <translation>所有皇后都已放好，而且互不攻击。</translation>
    </message>
    <message>
        <source>This cannot be completed: every square of %1 is attacked.</source>
        <translation>这个局面无法完成：%1的每一格都受到攻击。</translation>
    </message>
    <message>
        <source>This cannot be completed: whichever safe square of %1 takes its queen, some other line runs out of squares.</source>
        <translation>这个局面无法完成：无论把%1的皇后放在哪个安全格，都会有别的行或列无处可放。</translation>
    </message>
    <message>
        <source>column %1</source>
        <comment>a line of queens, after in, of or than</comment>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>row %1</source>
        <comment>a line of queens, after in, of or than</comment>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>No solution goes on from the queens that are on the board.</source>
        <translation>从棋盘上现有的皇后出发，得不到任何解。</translation>
    </message>
    <message>
        <source>Two queens do not fit: on a 2×2 board a queen attacks every other square.</source>
        <translation>两个皇后放不下：在 2×2 棋盘上，一个皇后就能攻击其余所有格子。</translation>
    </message>
    <message>
        <source>Three queens do not fit: on a 3×3 board the queen of the middle column always attacks a whole column, or leaves two squares that lie in one row.</source>
        <translation>三个皇后放不下：在 3×3 棋盘上，中间一列的皇后要么攻击整整一列，要么只留下同一行的两个格子。</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>The solver reached %1 only with %2.</source>
        <translation>求解器达成了 %1，但数据只是 %2。</translation>
    </message>
    <message>
        <source>The solver never reached %1.</source>
        <translation>求解器始终没有达成 %1。</translation>
    </message>
    <message>
        <source>The solver never reached %1, only %2.</source>
        <translation>求解器始终没有达成 %1，只达成了 %2。</translation>
    </message>
    <message>
        <source>The event %1 has no fact %2. It came with %3.</source>
        <translation>事件 %1 没有数据项 %2。它带有的是 %3。</translation>
    </message>
    <message>
        <source>Stage %1 cannot be set up. %2</source>
        <translation>无法布置关卡 %1。%2</translation>
    </message>
    <message>
        <source>Stage %1 was not won. %2</source>
        <translation>关卡 %1 没有通过。%2</translation>
    </message>
    <message>
        <source>The star %1 was not earned. %2</source>
        <translation>没有获得星星 %1。%2</translation>
    </message>
    <message>
        <source>The saved progress is damaged.</source>
        <translation>保存的进度已损坏。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must not be empty.</source>
        <translation>“%1”不能为空。</translation>
    </message>
    <message>
        <source>This must be an object, in curly brackets.</source>
        <translation>这里须为用花括号括起的对象。</translation>
    </message>
    <message>
        <source>%1 is unknown here. The choices are %2.</source>
        <translation>这里无法识别 %1。可选的有 %2。</translation>
    </message>
    <message>
        <source>A quest has from 1 to %1 stages, not %2.</source>
        <translation>一场冒险须有 1 到 %1 关，不能是 %2 关。</translation>
    </message>
    <message>
        <source>An earlier stage has the id %1 too.</source>
        <translation>前面有一关的 id 也是 %1。</translation>
    </message>
    <message>
        <source>The goal is the first star, so &quot;stars&quot; lists at most %1 more.</source>
        <translation>目标本身就是第一颗星，所以“stars”最多再列 %1 颗。</translation>
    </message>
    <message>
        <source>&quot;require&quot; must be an object, such as {&quot;moves&quot;: {&quot;atMost&quot;: 20}}.</source>
        <translation>“require”须为对象，如 {&quot;moves&quot;: {&quot;atMost&quot;: 20}}。</translation>
    </message>
    <message>
        <source>&quot;atLeast&quot; is more than &quot;atMost&quot;, so nothing can meet both.</source>
        <translation>“atLeast”大于“atMost”，所以不可能同时满足。</translation>
    </message>
    <message>
        <source>It is damaged: %1.</source>
        <translation>它已损坏：%1。</translation>
    </message>
    <message>
        <source>The shelf cannot be used: %1.</source>
        <translation>游戏架无法使用：%1。</translation>
    </message>
    <message>
        <source>The saved game is damaged: %1</source>
        <translation>存档已损坏：%1</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>The shelf could not be read. %1</source>
        <translation>无法读取游戏架。%1</translation>
    </message>
    <message>
        <source>It was written by a newer Parlor.</source>
        <translation>它是由更新版本的 Parlor 写入的。</translation>
    </message>
    <message>
        <source>It is a database, but not one of Parlor&apos;s.</source>
        <translation>它是数据库，但不是 Parlor 的。</translation>
    </message>
    <message>
        <source>In the title, %1 must be followed by a whole number.</source>
        <translation>在标题中，%1 后面须跟一个整数。</translation>
    </message>
    <message>
        <source>The snake forks here: two arrows point to one cell.</source>
        <translation>蛇在这里分叉了：两个箭头指向同一格。</translation>
    </message>
    <message>
        <source>This arrow does not lead to the snake&apos;s head.</source>
        <translation>这个箭头不通向蛇头。</translation>
    </message>
    <message>
        <source>A snake needs a head and at least two arrows behind it.</source>
        <translation>蛇须有一个头，后面至少跟两个箭头。</translation>
    </message>
    <message>
        <source>%1 is no cell of a Snake board. Use . W X O G H R and the arrows ^ &gt; v &lt;.</source>
        <translation>%1 不是贪吃蛇的格子。请使用 . W X O G H R 和箭头 ^ &gt; v &lt;。</translation>
    </message>
    <message>
        <source>A Snake board is at least %1x%1, and this is %2.</source>
        <translation>贪吃蛇的场地至少为 %1x%1，而这个是 %2。</translation>
    </message>
    <message>
        <source>The snake has no head: mark it with H.</source>
        <translation>蛇没有头：请用 H 标出。</translation>
    </message>
    <message>
        <source>A board for two snakes has no gold and no score.</source>
        <translation>双蛇场地没有金币，也没有得分。</translation>
    </message>
    <message>
        <source>A board has only one %1.</source>
        <comment>%1 is a letter of the board&apos;s text</comment>
        <translation>场地上只能有一个 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The goal is more than the %1 cells of floor.</source>
        <extracomment>Singular: &quot;The goal is more than the %1 cell of floor.&quot;</extracomment>
        <translation>
            <numerusform>目标超过了地面的格数（%1 格）。</numerusform>
        </translation>
    </message>
    <message>
        <source>First bites</source>
        <translation>小试几口</translation>
    </message>
    <message>
        <source>Four stones</source>
        <translation>四块石头</translation>
    </message>
    <message>
        <source>The pond</source>
        <translation>池塘</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>环游世界</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>The orchard</source>
        <translation>果园</translation>
    </message>
    <message>
        <source>Four doors</source>
        <translation>四道门</translation>
    </message>
    <message>
        <source>The courtyard</source>
        <translation>庭院</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>蘑菇圈</translation>
    </message>
    <message>
        <source>Tight fit</source>
        <translation>狭路</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <translation>四间房</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Racetrack</source>
        <translation>赛道</translation>
    </message>
    <message>
        <source>Nettles</source>
        <translation>荨麻丛</translation>
    </message>
    <message>
        <source>Two islands</source>
        <translation>双岛</translation>
    </message>
    <message>
        <source>The cellar</source>
        <translation>地窖</translation>
    </message>
    <message>
        <source>City blocks</source>
        <translation>街区</translation>
    </message>
    <message>
        <source>The serpent&apos;s lair</source>
        <translation>巨蛇巢穴</translation>
    </message>
    <message>
        <source>The comb</source>
        <comment>a Snake level</comment>
        <translation>梳子</translation>
    </message>
    <message>
        <source>Diamond</source>
        <comment>a Snake level</comment>
        <translation>菱形</translation>
    </message>
    <message>
        <source>The keep</source>
        <comment>a Snake level</comment>
        <translation>城堡</translation>
    </message>
    <message>
        <source>The web</source>
        <comment>a Snake level</comment>
        <translation>蛛网</translation>
    </message>
    <message>
        <source>The food is one step away. The faint line leads on to your tail, so you cannot be shut in.</source>
        <translation>食物只差一步。淡线继续通向你的尾巴，所以你不会被困住。</translation>
    </message>
    <message>
        <source>The bold line reaches the food in %1 steps. The faint one leads on to your tail, so you cannot be shut in.</source>
        <translation>沿粗线走 %1 步就能吃到食物。淡线继续通向你的尾巴，所以你不会被困住。</translation>
    </message>
    <message>
        <source>There is no safe way to the food yet. The line follows your tail until there is.</source>
        <translation>暂时没有通往食物的安全路线。这条线会跟着你的尾巴走，直到出现为止。</translation>
    </message>
    <message>
        <source>You are cut off from your tail. The line plays for time, until the body moves away.</source>
        <translation>你和尾巴被隔开了。这条线是在拖延时间，等蛇身挪开。</translation>
    </message>
    <message>
        <source>Every step from here is fatal. Undo takes steps back.</source>
        <translation>从这里怎么走都是死路。“撤销”可以退回几步。</translation>
    </message>
    <message>
        <source>The autopilot grew only to %1.</source>
        <translation>自动驾驶只长到了 %1 节。</translation>
    </message>
    <message>
        <source>The saved game&apos;s mode does not fit the number of its snakes.</source>
        <translation>存档的模式与其中蛇的数量不符。</translation>
    </message>
    <message>
        <source>Obstacles need a board of at least %1x%1.</source>
        <translation>场地至少为 %1x%1 才能放障碍。</translation>
    </message>
    <message numerus="yes">
        <source>This board has room for only %1 poison squares, not %2.</source>
        <extracomment>Singular: &quot;This board has room for only %1 poison square, not %2.&quot;</extracomment>
        <translation>
            <numerusform>这个场地只能放下 %1 格毒物，放不下 %2 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A board of %1 takes at most %2 poison squares, not %3.</source>
        <extracomment>Singular: &quot;A board of %1 takes at most %2 poison square, not %3.&quot;</extracomment>
        <translation>
            <numerusform>%1 的场地最多放 %2 格毒物，放不下 %3 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The date %1 is ambiguous: it could be %2 (day first) or %3 (month first).</source>
        <translation>日期 %1 有歧义：可能是 %2（日在前），也可能是 %3（月在前）。</translation>
    </message>
    <message>
        <source>Some dates have the day first, and as many the month.</source>
        <translation>有些日期是日在前，月在前的也同样多。</translation>
    </message>
    <message>
        <source>The price %1 is ambiguous: it is %2 with a decimal point, and %3 with a decimal comma.</source>
        <translation>价格 %1 有歧义：以点作小数点是 %2，以逗号作小数点是 %3。</translation>
    </message>
    <message>
        <source>%1 ends on %2 and others on %3, so its set-up is out of date and was left out.</source>
        <translation>%1 的数据截至 %2，而其他股票截至 %3，所以它的信号已过时，未予列出。</translation>
    </message>
    <message>
        <source>%1 is too short to scan: it has %2 of the %3 bars needed.</source>
        <translation>%1 的数据太短，无法扫描：需要 %3 根 K 线，只有 %2 根。</translation>
    </message>
    <message>
        <source>No column holds dates.</source>
        <translation>没有哪一列是日期。</translation>
    </message>
    <message>
        <source>The header lacks the %1. ADX needs each bar&apos;s high, low and close.</source>
        <translation>表头缺少%1。ADX 需要每根 K 线的最高价、最低价和收盘价。</translation>
    </message>
    <message>
        <source>This is not a table of prices: it needs columns for the date, high, low and close.</source>
        <translation>这不是价格表：须有日期、最高价、最低价和收盘价这几列。</translation>
    </message>
    <message>
        <source>high</source>
        <comment>a price, listed after: The header lacks the</comment>
        <translation>最高价</translation>
    </message>
    <message>
        <source>low</source>
        <comment>a price, listed after: The header lacks the</comment>
        <translation>最低价</translation>
    </message>
    <message>
        <source>close</source>
        <comment>a price, listed after: The header lacks the</comment>
        <translation>收盘价</translation>
    </message>
    <message>
        <source>it has no high</source>
        <translation>没有最高价</translation>
    </message>
    <message>
        <source>it has no low</source>
        <translation>没有最低价</translation>
    </message>
    <message>
        <source>it has no close</source>
        <translation>没有收盘价</translation>
    </message>
    <message>
        <source>the open, %1, is not a number</source>
        <translation>开盘价 %1 不是数字</translation>
    </message>
    <message>
        <source>the high, %1, is not a number</source>
        <translation>最高价 %1 不是数字</translation>
    </message>
    <message>
        <source>the low, %1, is not a number</source>
        <translation>最低价 %1 不是数字</translation>
    </message>
    <message>
        <source>the close, %1, is not a number</source>
        <translation>收盘价 %1 不是数字</translation>
    </message>
    <message>
        <source>This header is unknown, so the prices were taken to be the open, high, low and close, in that order.</source>
        <translation>无法识别这个表头，所以各列价格依次视为开盘价、最高价、最低价和收盘价。</translation>
    </message>
    <message>
        <source>Row dropped: %1.</source>
        <translation>已舍弃该行：%1。</translation>
    </message>
    <message>
        <source>Row dropped for %1: %2.</source>
        <translation>已舍弃 %1 的一行：%2。</translation>
    </message>
    <message>
        <source>There are no prices under the header.</source>
        <translation>表头下面没有价格。</translation>
    </message>
    <message>
        <source>it has no date</source>
        <translation>没有日期</translation>
    </message>
    <message>
        <source>%1 is not a date</source>
        <translation>%1 不是日期</translation>
    </message>
    <message>
        <source>it has %1 fields, but the header has %2</source>
        <translation>有 %1 个字段，而表头有 %2 个</translation>
    </message>
    <message>
        <source>it has no prices</source>
        <translation>没有价格</translation>
    </message>
    <message>
        <source>the high, %1, is below the low, %2</source>
        <translation>最高价 %1 低于最低价 %2</translation>
    </message>
    <message>
        <source>its high and low are zero</source>
        <translation>最高价和最低价都是零</translation>
    </message>
    <message>
        <source>The close, %1, is not between the low and the high. The row was kept.</source>
        <translation>收盘价 %1 不在最低价与最高价之间。该行已保留。</translation>
    </message>
    <message>
        <source>line %1 has the same date, %2, and the later row stands</source>
        <translation>第 %1 行的日期同为 %2，以靠后的一行为准</translation>
    </message>
    <message>
        <source>No row can be read. In the first, %1.</source>
        <comment>%1 is why it was dropped, worded to follow a colon</comment>
        <translation>没有一行可以读取。第一行的问题是：%1。</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 more notes, which are not listed.</source>
        <extracomment>Singular: &quot;There is %1 more note, which is not listed.&quot;</extracomment>
        <translation>
            <numerusform>另有 %1 条备注未列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>+DI and −DI are equal, so there is no trend.</source>
        <translation>+DI 与 −DI 相等，所以没有趋势。</translation>
    </message>
    <message>
        <source>The price did not come back to its average.</source>
        <translation>价格没有回调到均线。</translation>
    </message>
    <message>
        <source>The bar before had already closed across the average, against the trend.</source>
        <translation>前一根 K 线已经逆着趋势收在均线的另一侧。</translation>
    </message>
    <message>
        <source>ADX was not above %1 and rising, with the same side&apos;s DI on top, in the last %2 bars.</source>
        <translation>最近 %2 根 K 线内，没有出现 ADX 高于 %1 且上升、同时同一方向的 DI 居上的情况。</translation>
    </message>
    <message>
        <source>Filtered out: ADX is %1, not from %2 to %3.</source>
        <translation>已滤除：ADX 为 %1，不在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Filtered out: the close is on the other side of its average.</source>
        <translation>已滤除：收盘价在均线的另一侧。</translation>
    </message>
    <message>
        <source>Filtered out: the other side&apos;s DI is on top.</source>
        <translation>已滤除：相反方向的 DI 居上。</translation>
    </message>
    <message>
        <source>The trigger has not been passed yet.</source>
        <translation>价格尚未突破触发价。</translation>
    </message>
    <message>
        <source>It was not triggered, and lapsed on %1.</source>
        <translation>没有触发，已于 %1 失效。</translation>
    </message>
    <message>
        <source>It was triggered, and stands at %1 times the risk.</source>
        <translation>已触发，目前盈亏为风险的 %1 倍。</translation>
    </message>
    <message>
        <source>It was triggered, and stopped on %1 at %2 times the risk.</source>
        <translation>已触发，并于 %1 止损，盈亏为风险的 %2 倍。</translation>
    </message>
    <message>
        <source>It was triggered, and %1 bars on stood at %2 times the risk.</source>
        <translation>已触发，%1 根 K 线后盈亏为风险的 %2 倍。</translation>
    </message>
    <message>
        <source>It passes the filters: ADX is %1, the close %2 and the average %3.</source>
        <translation>符合筛选条件：ADX 为 %1，收盘价 %2，均线 %3。</translation>
    </message>
    <message>
        <source>ADX was %1 and rising on %2.</source>
        <translation>%2 的 ADX 为 %1，且在上升。</translation>
    </message>
    <message>
        <source>+DI leads, and the low of %1 came down to the average, %2.</source>
        <translation>+DI 居上，最低价 %1 回落到均线 %2。</translation>
    </message>
    <message>
        <source>−DI leads, and the high of %1 came up to the average, %2.</source>
        <translation>−DI 居上，最高价 %1 反弹到均线 %2。</translation>
    </message>
    <message>
        <source>No set-up.</source>
        <translation>没有信号。</translation>
    </message>
    <message numerus="yes">
        <source>No set-up: it takes %1 bars to tell, and there are %2.</source>
        <extracomment>Singular: &quot;No set-up: it takes %1 bars to tell, and there is %2.&quot;</extracomment>
        <translation>
            <numerusform>没有信号：需要 %1 根 K 线才能判断，现在只有 %2 根。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not an average.</source>
        <translation>%1 不是均线。</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a kind of Sudoku</comment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Killer</source>
        <comment>a kind of Sudoku</comment>
        <translation>杀手</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <comment>a kind of Sudoku</comment>
        <translation>锯齿</translation>
    </message>
    <message>
        <source>Killer jigsaw</source>
        <comment>a kind of Sudoku</comment>
        <translation>杀手锯齿</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>对角线</translation>
    </message>
    <message>
        <source>Killer diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>杀手对角线</translation>
    </message>
    <message>
        <source>Jigsaw diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>锯齿对角线</translation>
    </message>
    <message>
        <source>Killer jigsaw diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>杀手锯齿对角线</translation>
    </message>
    <message>
        <source>%1 %2×%2</source>
        <comment>a kind of Sudoku, and its size</comment>
        <translation>%1 %2×%2</translation>
    </message>
    <message>
        <source>This is a short link: its puzzle is on a server, and Parlor does not go online. Use the long link, or the puzzle&apos;s JSON.</source>
        <translation>这是短链接：题目存放在服务器上，而 Parlor 不联网。请使用长链接，或题目的 JSON。</translation>
    </message>
    <message>
        <source>This is too long for a puzzle: the limit is %1.</source>
        <translation>这对一道题来说太长了：上限是 %1。</translation>
    </message>
    <message>
        <source>Expected notes such as &quot;r1c2 notes 358&quot;, not %1.</source>
        <translation>应为“r1c2 notes 358”这样的笔记，而不是 %1。</translation>
    </message>
    <message>
        <source>The state should be %1 rows of %1 cells.</source>
        <translation>盘面状态应有 %1 行，每行 %1 格。</translation>
    </message>
    <message>
        <source>The state changes the given digit in %1.</source>
        <translation>盘面状态改动了 %1 的已知数。</translation>
    </message>
    <message>
        <source>These %1 rows do not make grids of 9, and it is unclear which of the empty ones belong.</source>
        <translation>这 %1 行凑不成每 9 行一个的盘面，也分不清哪些空行应当算在内。</translation>
    </message>
    <message>
        <source>A grid has 9 rows, but this one has %1.</source>
        <translation>盘面应有 9 行，而这个有 %1 行。</translation>
    </message>
    <message>
        <source>A puzzle has 81 cells, but this line has %1.</source>
        <translation>一道题有 81 格，而这一行有 %1 格。</translation>
    </message>
    <message>
        <source>A row has 9 cells and a puzzle 81, but this line has %1.</source>
        <translation>一行有 9 格，一道题有 81 格，而这一行有 %1 格。</translation>
    </message>
    <message>
        <source>A cell holds one digit or nothing, not %1.</source>
        <translation>一格只能是一个数字或留空，不能是 %1。</translation>
    </message>
    <message>
        <source>A cell holds a digit or a dot, not %1.</source>
        <translation>一格只能是数字或句点，不能是 %1。</translation>
    </message>
    <message>
        <source>The link is cut off or damaged. Copy the whole of it.</source>
        <translation>链接不完整或已损坏。请完整复制。</translation>
    </message>
    <message>
        <source>The link holds too much: the limit is %1.</source>
        <translation>链接的内容太多：上限是 %1。</translation>
    </message>
    <message>
        <source>OpenSudoku&apos;s data versions 1 to %1 can be read, but this is %2.</source>
        <translation>可以读取 OpenSudoku 的数据版本 1 到 %1，而这个是 %2。</translation>
    </message>
    <message>
        <source>A played game of version %1 has %2 fields, but this one has %3.</source>
        <translation>版本 %1 的游戏记录应有 %2 个字段，而这个有 %3 个。</translation>
    </message>
    <message>
        <source>The played game is damaged at %1.</source>
        <translation>游戏记录在 %1 处损坏。</translation>
    </message>
    <message>
        <source>A data attribute should hold 81 cells.</source>
        <translation>data 属性应包含 81 格。</translation>
    </message>
    <message>
        <source>This tag is too long: the limit is %1.</source>
        <translation>这个标签太长：上限是 %1。</translation>
    </message>
    <message>
        <source>This tag is not well-formed XML: %1.</source>
        <translation>这个标签不是格式正确的 XML：%1。</translation>
    </message>
    <message>
        <source>The file ends inside a tag.</source>
        <translation>文件在一个标签的中途结束了。</translation>
    </message>
    <message>
        <source>This puzzle uses rules that Parlor does not play: %1.</source>
        <translation>这道题用到了 Parlor 不支持的规则：%1。</translation>
    </message>
    <message>
        <source>column indexers</source>
        <translation>列索引</translation>
    </message>
    <message>
        <source>Kropki difference dots</source>
        <translation>Kropki 白点（差）</translation>
    </message>
    <message>
        <source>disjoint groups</source>
        <translation>同位组</translation>
    </message>
    <message>
        <source>entropic lines</source>
        <translation>熵线</translation>
    </message>
    <message>
        <source>extra regions</source>
        <translation>额外区域</translation>
    </message>
    <message>
        <source>given pencilmarks</source>
        <translation>给定的候选数</translation>
    </message>
    <message>
        <source>little killer sums</source>
        <translation>小杀手和</translation>
    </message>
    <message>
        <source>maximum cells</source>
        <translation>极大格</translation>
    </message>
    <message>
        <source>minimum cells</source>
        <translation>极小格</translation>
    </message>
    <message>
        <source>negative constraints</source>
        <translation>全标约束</translation>
    </message>
    <message>
        <source>non-consecutive neighbours</source>
        <translation>相邻不连续</translation>
    </message>
    <message>
        <source>palindromes</source>
        <translation>回文线</translation>
    </message>
    <message>
        <source>Kropki ratio dots</source>
        <translation>Kropki 黑点（倍数）</translation>
    </message>
    <message>
        <source>region sum lines</source>
        <translation>区域等和线</translation>
    </message>
    <message>
        <source>renban lines</source>
        <translation>连番线</translation>
    </message>
    <message>
        <source>row indexers</source>
        <translation>行索引</translation>
    </message>
    <message>
        <source>sandwich sums</source>
        <translation>三明治和</translation>
    </message>
    <message>
        <source>slow thermometers</source>
        <translation>慢温度计</translation>
    </message>
    <message>
        <source>thermometers</source>
        <translation>温度计</translation>
    </message>
    <message>
        <source>X-sums</source>
        <translation>X 和</translation>
    </message>
    <message>
        <source>zipper lines</source>
        <translation>拉链线</translation>
    </message>
    <message>
        <source>a rule about consecutive digits</source>
        <translation>关于连续数字的规则</translation>
    </message>
    <message>
        <source>a diagonal rule that is given only in words</source>
        <translation>仅用文字说明的对角线规则</translation>
    </message>
    <message>
        <source>anti-king</source>
        <comment>a Sudoku rule</comment>
        <translation>无缘（反王步）</translation>
    </message>
    <message>
        <source>anti-knight</source>
        <comment>a Sudoku rule</comment>
        <translation>无马（反马步）</translation>
    </message>
    <message>
        <source>arrows</source>
        <comment>a Sudoku rule</comment>
        <translation>箭头</translation>
    </message>
    <message>
        <source>between lines</source>
        <comment>a Sudoku rule</comment>
        <translation>区间线</translation>
    </message>
    <message>
        <source>clones</source>
        <comment>a Sudoku rule</comment>
        <translation>克隆</translation>
    </message>
    <message>
        <source>even cells</source>
        <comment>a Sudoku rule</comment>
        <translation>偶数格</translation>
    </message>
    <message>
        <source>fog</source>
        <comment>a Sudoku rule</comment>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>odd cells</source>
        <comment>a Sudoku rule</comment>
        <translation>奇数格</translation>
    </message>
    <message>
        <source>quadruples</source>
        <comment>a Sudoku rule</comment>
        <translation>四格提示</translation>
    </message>
    <message>
        <source>skyscrapers</source>
        <comment>a Sudoku rule</comment>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>German whispers</source>
        <comment>a Sudoku rule</comment>
        <translation>德国耳语线</translation>
    </message>
    <message>
        <source>XV</source>
        <comment>a Sudoku rule</comment>
        <translation>XV</translation>
    </message>
    <message>
        <source>This is a Sukaku: its candidates are clues, which Parlor does not play.</source>
        <translation>这是候选数数独（Sukaku）：它以候选数为线索，Parlor 不支持。</translation>
    </message>
    <message>
        <source>This line is too long: the limit is %1.</source>
        <translation>这一行太长：上限是 %1。</translation>
    </message>
    <message>
        <source>There is no Sudoku here: expected 81 cells on a line, or 9 rows of 9.</source>
        <translation>这里没有数独：应为一行 81 格，或 9 行、每行 9 格。</translation>
    </message>
    <message>
        <source>There is nothing to read: it is empty.</source>
        <translation>没有可读取的内容：它是空的。</translation>
    </message>
    <message>
        <source>This is not a puzzle: %1.</source>
        <translation>这不是题目：%1。</translation>
    </message>
    <message>
        <source>More than %1 items are not puzzles. %2</source>
        <translation>有超过 %1 项不是题目。%2</translation>
    </message>
    <message>
        <source>This puzzle has the clue %1, where Parlor can play only a number from 1 to %2.</source>
        <translation>这道题有线索 %1，而 Parlor 在此处只支持 1 到 %2 的数字。</translation>
    </message>
    <message>
        <source>The grid should have %1 rows of %1 cells.</source>
        <translation>盘面应有 %1 行，每行 %1 格。</translation>
    </message>
    <message>
        <source>The cell %1 is not on the board.</source>
        <translation>%1 这一格不在盘面上。</translation>
    </message>
    <message>
        <source>lines or marks that the setter drew</source>
        <translation>出题人画的线条或标记</translation>
    </message>
    <message>
        <source>overlapping cages</source>
        <translation>互相重叠的笼</translation>
    </message>
    <message>
        <source>cages in which digits repeat</source>
        <translation>数字可重复的笼</translation>
    </message>
    <message>
        <source>a board without regions</source>
        <translation>没有区域的盘面</translation>
    </message>
    <message>
        <source>cells that are in no region</source>
        <translation>不属于任何区域的格子</translation>
    </message>
    <message>
        <source>A Solo id cannot hold %1.</source>
        <translation>Solo ID 中不能含有 %1。</translation>
    </message>
    <message>
        <source>This Solo id has more than its board&apos;s %1 cells.</source>
        <translation>这个 Solo ID 的格数超过了盘面的 %1 格。</translation>
    </message>
    <message>
        <source>This Solo id has only %1 of its board&apos;s %2 cells.</source>
        <translation>这个 Solo ID 只有 %1 格，而盘面有 %2 格。</translation>
    </message>
    <message>
        <source>The walls in this Solo id do not fit its board.</source>
        <translation>这个 Solo ID 中的边界与盘面不符。</translation>
    </message>
    <message>
        <source>The cage of r%1c%2 has two sums.</source>
        <translation>r%1c%2 所在的笼有两个和。</translation>
    </message>
    <message>
        <source>Solo has no rule called %1.</source>
        <translation>Solo 没有名为 %1 的规则。</translation>
    </message>
    <message>
        <source>The given in %1 is too large for a board of %2.</source>
        <translation>%1 的已知数对 %2 阶盘面来说太大了。</translation>
    </message>
    <message numerus="yes">
        <source>A Solo id of this kind has %1 parts after its colon, but this one has %2.</source>
        <extracomment>Singular: &quot;A Solo id of this kind has %1 part after its colon, but this one has %2.&quot;</extracomment>
        <translation>
            <numerusform>这类 Solo ID 的冒号后应有 %1 个部分，而这个有 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>假设 %1 是 %2。</translation>
    </message>
    <message>
        <source>Then %1 must be %2, its only other candidate.</source>
        <translation>那么 %1 只能是它的另一个候选数 %2。</translation>
    </message>
    <message>
        <source>As %1 is %2, it cannot also be %3.</source>
        <translation>既然 %1 是 %2，它就不能同时是 %3。</translation>
    </message>
    <message>
        <source>Then %1 cannot be %2, or its cage would have the wrong sum.</source>
        <translation>那么 %1 不能是 %2，否则它所在笼的和就不对了。</translation>
    </message>
    <message>
        <source>Now suppose instead that %1 is %2.</source>
        <translation>现在改为假设 %1 是 %2。</translation>
    </message>
    <message>
        <source>Start at %1, and see what follows if it is not %2.</source>
        <translation>从 %1 入手，看看它不是 %2 时会怎样。</translation>
    </message>
    <message>
        <source>Look at where %1 can go in %2.</source>
        <translation>看看 %1 在%2中能填在哪里。</translation>
    </message>
    <message>
        <source>The chain has come back to its start, so in each of its links exactly one end is true. A candidate that clashes with both ends of a link cannot be right.</source>
        <translation>链回到了起点，所以每一环的两端恰有一端为真。与某一环的两端都冲突的候选数不可能成立。</translation>
    </message>
    <message>
        <source>So either %1 is %2, or else %3 is %4. A candidate that clashes with both cannot be right.</source>
        <translation>所以要么 %1 是 %2，要么 %3 是 %4。与两者都冲突的候选数不可能成立。</translation>
    </message>
    <message>
        <source>Try each candidate of %1 in turn.</source>
        <translation>依次尝试 %1 的每个候选数。</translation>
    </message>
    <message>
        <source>Try each place for %1 in %2 in turn.</source>
        <translation>依次尝试 %1 在%2中的每个位置。</translation>
    </message>
    <message>
        <source>One of those suppositions must be true, and with each of them %1 is %2.</source>
        <translation>这些假设中必有一个成立，而无论哪一个，%1 都是 %2。</translation>
    </message>
    <message>
        <source>One of those suppositions must be true, and with each of them %1 cannot be %2.</source>
        <translation>这些假设中必有一个成立，而无论哪一个，%1 都不能是 %2。</translation>
    </message>
    <message>
        <source>But that leaves no digit for %1.</source>
        <translation>可这样一来，%1 就无数可填了。</translation>
    </message>
    <message>
        <source>But that leaves no place for %1 in %2.</source>
        <translation>可这样一来，%1 在%2中就无处可填了。</translation>
    </message>
    <message>
        <source>Then %1 must be %2, the last candidate that it has.</source>
        <translation>那么 %1 只能是它最后的候选数 %2。</translation>
    </message>
    <message>
        <source>Then %2 cannot go in %3, and its last place is %1.</source>
        <translation>那么 %2 不能填在 %3，它最后的位置是 %1。</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2, and fill in what follows.</source>
        <translation>假设 %1 是 %2，顺着往下填。</translation>
    </message>
    <message>
        <source>That leaves a choice. Try %2 in %1 first, and fill in what follows.</source>
        <translation>这里需要选择。先试着在 %1 填 %2，再顺着往下填。</translation>
    </message>
    <message>
        <source>Go back to the last choice that is still open, and try %2 in %1.</source>
        <translation>回到上一个还没试完的选择，试着在 %1 填 %2。</translation>
    </message>
    <message>
        <source>Try a candidate of %1, and follow it to a dead end.</source>
        <translation>试试 %1 的某个候选数，一直推到出现矛盾。</translation>
    </message>
    <message>
        <source>Every choice has led to a dead end, so %1 cannot be %2.</source>
        <translation>每种选择都导致矛盾，所以 %1 不能是 %2。</translation>
    </message>
    <message>
        <source>The supposition has led to a dead end, so %1 cannot be %2.</source>
        <translation>这个假设导致了矛盾，所以 %1 不能是 %2。</translation>
    </message>
    <message>
        <source>Then %1 must be %2, because %3 has no other place for that digit.</source>
        <comment>%3 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>那么 %1 只能是 %2，因为这个数字在%3中没有别的位置。</translation>
    </message>
    <message numerus="yes">
        <source>Suppose that none of %1 is %2.</source>
        <extracomment>Singular: &quot;Suppose that %1 is not %2.&quot;</extracomment>
        <translation>
            <numerusform>假设 %1 不是 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %1 cannot be %2, because %3 already has that digit.</source>
        <extracomment>Singular: &quot;Then %1 cannot be %2, because %3 already has that digit.&quot;</extracomment>
        <translation>
            <numerusform>那么 %1 不能是 %2，因为%3中已经有这个数字了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %1 cannot be %2, because that digit is in a cell that they see.</source>
        <extracomment>Singular: &quot;Then %1 cannot be %2, because that digit is in a cell that it sees.&quot;</extracomment>
        <translation>
            <numerusform>那么 %1 不能是 %2，因为能看到的格子里已经有这个数字了。</numerusform>
        </translation>
    </message>
    <message>
        <source>One cell in %1 can take only one digit.</source>
        <translation>%1中有一格只能填一个数字。</translation>
    </message>
    <message>
        <source>Every digit but one has been ruled out of %1.</source>
        <translation>%1 的候选数已排除到只剩一个。</translation>
    </message>
    <message>
        <source>Between them, the row, column and box of %1 hold every digit but one.</source>
        <translation>%1 所在的行、列、宫合起来，只缺一个数字。</translation>
    </message>
    <message>
        <source>Between them, the cells that %1 sees hold every digit but one.</source>
        <translation>%1 能看到的格子合起来，只缺一个数字。</translation>
    </message>
    <message>
        <source>Only one cell of %1 is empty, and only one digit is missing.</source>
        <translation>%1只有一格空着，也只缺一个数字。</translation>
    </message>
    <message>
        <source>One digit has only one place left in %1.</source>
        <translation>有一个数字在%1中只剩一个位置。</translation>
    </message>
    <message>
        <source>The %2 of %1 must go somewhere, and it has been ruled out of every empty cell but one.</source>
        <translation>%1的 %2 总得填在某处，而除了一格以外，其余空格都已排除了它。</translation>
    </message>
    <message>
        <source>The %2 of %1 must go somewhere, and every empty cell but one already has that digit in its row, column or box.</source>
        <translation>%1的 %2 总得填在某处，而除了一格以外，其余空格所在的行、列或宫里都已有这个数字。</translation>
    </message>
    <message>
        <source>The %2 of %1 must go somewhere, and every empty cell but one already sees that digit.</source>
        <translation>%1的 %2 总得填在某处，而除了一格以外，其余空格都已能看到这个数字。</translation>
    </message>
    <message>
        <source>In %1, %2 can go only in %3. A cell that sees all of those cannot be %2, whichever of them it is.</source>
        <translation>在%1中，%2 只能填在 %3。无论填在哪一格，能同时看到这些格子的格子都不能是 %2。</translation>
    </message>
    <message>
        <source>In %1, %2 can go only in %3. Those cells also lie in %4, so no other cell there can be %2.</source>
        <translation>在%1中，%2 只能填在 %3。这些格子也都在%4中，所以那里的其他格子都不能是 %2。</translation>
    </message>
    <message>
        <source>Look at where the regions cross the edge of %1.</source>
        <translation>看看各区域在哪里越过了%1的边界。</translation>
    </message>
    <message>
        <source>In %1, look for %2 cells that have only %2 candidates between them.</source>
        <translation>在%1中，找出合起来只有 %2 个候选数的 %2 个格子。</translation>
    </message>
    <message>
        <source>Cells %1 can hold only %2. They use those digits up, so no other cell of %3 can have them.</source>
        <translation>%1 这几格只能填 %2。它们占用了这些数字，所以%3的其他格子都不能再填。</translation>
    </message>
    <message>
        <source>In %1, look for %2 digits that have only %2 places between them.</source>
        <translation>在%1中，找出合起来只有 %2 个位置的 %2 个数字。</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They fill those cells, which leaves no room for any other digit.</source>
        <translation>在%1中，数字 %2 只能填在 %3。它们会占满这些格子，其他数字就没有位置了。</translation>
    </message>
    <message>
        <source>In each of %1, the digit %2 can go only in %3. No two of them can use the same column, so those %4 rows give each of those %4 columns its %2. No other cell in those columns can be %2.</source>
        <translation>在%1的每一行中，数字 %2 都只能填在%3。任意两行不能用同一列，所以这 %4 列的 %2 都由这 %4 行提供。这些列的其他格子都不能是 %2。</translation>
    </message>
    <message>
        <source>In each of %1, the digit %2 can go only in %3. No two of them can use the same row, so those %4 columns give each of those %4 rows its %2. No other cell in those rows can be %2.</source>
        <translation>在%1的每一列中，数字 %2 都只能填在%3。任意两列不能用同一行，所以这 %4 行的 %2 都由这 %4 列提供。这些行的其他格子都不能是 %2。</translation>
    </message>
    <message>
        <source>Cell %1 is %2.</source>
        <translation>%1 这一格是 %2。</translation>
    </message>
    <message>
        <source>If it is %1, then %2 is %3.</source>
        <translation>如果它是 %1，那么 %2 就是 %3。</translation>
    </message>
    <message>
        <source>So %1 is %2, and no cell that sees each of them can be.</source>
        <translation>所以 %1 是 %2，能同时看到它们的格子都不能是这个数字。</translation>
    </message>
    <message>
        <source>Look at %1, and at the cells with two candidates that it sees.</source>
        <translation>看看 %1，以及它能看到的那些只有两个候选数的格子。</translation>
    </message>
    <message>
        <source>Look at %1 together with %2.</source>
        <translation>把 %1 和 %2 放在一起看。</translation>
    </message>
    <message>
        <source>Cells %1 can hold only %2, and none of those can be in two of them. So each digit is there exactly once, and not in a cell that sees all its places.</source>
        <translation>%1 这几格只能填 %2，而且没有哪个数字能同时出现在其中两格。所以每个数字恰好出现一次，能看到它所有位置的格子都不能填它。</translation>
    </message>
    <message>
        <source>Cell %1 is %2 or %3. If it is %2, then %4 are left with just %5, one each. Either way %3 is in %6, and no cell that sees each of them can be %3.</source>
        <translation>%1 这一格是 %2 或 %3。如果是 %2，那么 %4 就只剩 %5，每格一个。无论哪种情况，%3 都在 %6，能同时看到它们的格子都不能是 %3。</translation>
    </message>
    <message>
        <source>Of the four, only %1 can take another digit, so it must.</source>
        <translation>四格之中只有 %1 能填别的数字，所以它必须填别的。</translation>
    </message>
    <message>
        <source>So %1 is %2. Together with %3, that uses up %4 in %5.</source>
        <translation>所以 %1 是 %2。它与 %3 一起，占用了%5中的 %4。</translation>
    </message>
    <message>
        <source>In %1, %2 must go in %3, so neither of those can be %4.</source>
        <translation>在%1中，%2 必须填在 %3，所以这两格都不能是 %4。</translation>
    </message>
    <message>
        <source>Look for a rectangle of cells that can all be %1.</source>
        <translation>找出构成矩形、且都可以是 %1 的四个格子。</translation>
    </message>
    <message>
        <source>If %1 held only %2, the two digits could swap and the puzzle would have two solutions.</source>
        <translation>如果 %1 只填 %2，这两个数字就可以互换，题目就会有两个解。</translation>
    </message>
    <message>
        <source>Nearly every empty cell has two candidates. Look at the exception.</source>
        <translation>几乎每个空格都只有两个候选数。看看那个例外。</translation>
    </message>
    <message>
        <source>Without %1 in %2, every empty cell would have two candidates, and every candidate two places in each row, column and box. You could then swap each digit for its cell&apos;s other one, and get a second solution. The puzzle has only one, so %3 is %1.</source>
        <translation>如果 %2 没有候选数 %1，每个空格就都只有两个候选数，每个候选数在各行、列、宫中也都只有两个位置。这时把每格的数字换成该格的另一个，就会得到第二个解。而题目只有一个解，所以 %3 是 %1。</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <comment>%1 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>看看%1。</translation>
    </message>
    <message>
        <source>Every row, column and region holds the same digits. The shaded regions cover %1, except that they miss %2 and stick out at %3. So the cells that they miss hold the same digits as the cells that stick out. A digit that fits in only one of the two groups is in neither.</source>
        <comment>%1 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>每行、每列和每个区域所含的数字都相同。着色的区域覆盖了%1，只是缺了 %2，又多出了 %3。所以缺的格子与多出的格子所含的数字相同。只能填进其中一组的数字，两组都不会有。</translation>
    </message>
    <message>
        <source>When a row, column or box has one empty cell, that cell takes the one digit that is missing.</source>
        <translation>当某行、某列或某宫只剩一个空格时，就在那里填上唯一缺少的数字。</translation>
    </message>
    <message>
        <source>Every row, column and box needs every digit. Pick a digit, and cross off the cells that already have it in their row, column or box. If one cell is left, the digit goes there.</source>
        <translation>每行、每列、每宫都需要每个数字。选一个数字，划掉所在行、列或宫里已有它的格子。如果只剩一格，这个数字就填在那里。</translation>
    </message>
    <message>
        <source>A cell&apos;s candidates are the digits that are not yet in its row, column or box. If only one is left, that is the cell&apos;s digit.</source>
        <translation>一格的候选数，是它所在的行、列、宫里还没出现的数字。如果只剩一个，那就是这一格的数字。</translation>
    </message>
    <message>
        <source>A cage&apos;s digits all differ and add up to its small number. Some sums can be made in very few ways: two cells make 4 only as 1+3. A digit that is in none of the ways is ruled out.</source>
        <translation>笼内的数字互不相同，其和等于角上的小数字。有些和的凑法很少：两格凑成 4 只能是 1+3。任何凑法都用不到的数字就可以排除。</translation>
    </message>
    <message>
        <source>The digits 1 to 9 add up to 45, and so does every row, column and box. If the cages fill one but for a single cell, or stick out by a single cell, subtraction gives that cell&apos;s digit.</source>
        <translation>数字 1 到 9 的和是 45，每行、每列、每宫也都如此。如果几个笼填满其中之一只差一格，或只多出一格，用减法就能得出那一格的数字。</translation>
    </message>
    <message>
        <source>If a box&apos;s places for a digit all lie in one row or column, that line gets the digit from this box. The rest of the line cannot have it.</source>
        <translation>如果某个数字在一宫中的位置都在同一行或同一列，那么这一行（列）的该数字必在此宫内，行（列）的其余部分就不能再填它。</translation>
    </message>
    <message>
        <source>If a line&apos;s places for a digit all lie in one box, that box gets the digit from this line. The rest of the box cannot have it.</source>
        <translation>如果某个数字在一行（列）中的位置都在同一宫，那么这一宫的该数字必在此行（列）上，宫的其余部分就不能再填它。</translation>
    </message>
    <message>
        <source>Two cells see each other if they cannot hold the same digit. If a cell sees every place that some row, column or region has for a digit, it cannot take that digit: none of those places would be left.</source>
        <translation>不能填相同数字的两格，称为能互相“看到”。如果一格能看到某个数字在某行、某列或某区域中的所有位置，它就不能填这个数字，否则那些位置一个也不剩。</translation>
    </message>
    <message>
        <source>If every way to make a cage&apos;s sum uses some digit, that digit is in the cage. A cell outside that sees all its places in the cage cannot have it.</source>
        <translation>如果凑出笼和的每种方法都用到某个数字，这个数字就一定在笼内。笼外能看到它在笼内所有位置的格子，都不能填它。</translation>
    </message>
    <message>
        <source>If two cells of a row, column or box have the same two candidates and no others, they take one each. No other cell there can have either.</source>
        <translation>如果某行、某列或某宫中有两格都只有相同的两个候选数，它们就各占一个。那里的其他格子都不能填这两个数字。</translation>
    </message>
    <message>
        <source>If two digits can go only in the same two cells of a row, column or box, they fill those cells. Any other candidates in the two cells are ruled out.</source>
        <translation>如果两个数字在某行、某列或某宫中只能填在相同的两格，它们就占满这两格。这两格的其他候选数都可以排除。</translation>
    </message>
    <message>
        <source>If three cells of a row, column or box have only three candidates between them, they use all three. Each cell need not have all of them. No other cell there can have those digits.</source>
        <translation>如果某行、某列或某宫中有三格合起来只有三个候选数，它们就会用掉这三个数字。不必每格都三个俱全。那里的其他格子都不能填这些数字。</translation>
    </message>
    <message>
        <source>If three digits have only three cells between them in a row, column or box, they fill those cells. Any other candidates in the three cells are ruled out.</source>
        <translation>如果三个数字在某行、某列或某宫中合起来只有三格可填，它们就占满这三格。这三格的其他候选数都可以排除。</translation>
    </message>
    <message>
        <source>Some rows hold the same digits as the same number of regions. Where the regions nearly cover the rows, the cells that they miss must hold the same digits as the cells that stick out. Columns work too.</source>
        <translation>若干行所含的数字，与同样数目的区域相同。当这些区域几乎覆盖这些行时，缺的格子与多出的格子所含的数字必然相同。列也是如此。</translation>
    </message>
    <message>
        <source>Take the cages that lie wholly in a row, column or box away from 45. The cells that are left over, the innies, must make the rest, like a cage that was not drawn.</source>
        <translation>用 45 减去完全位于某行、某列或某宫内的各笼之和。剩下的格子叫作内格，它们必须凑出余下的数，就像一个没画出来的笼。</translation>
    </message>
    <message>
        <source>Add up all the cages that cover a row, column or box, and take away 45. The cells that stick out, the outies, must make what is left.</source>
        <translation>把覆盖某行、某列或某宫的所有笼加起来，再减去 45。伸到外面的格子叫作外格，它们必须凑出余下的数。</translation>
    </message>
    <message>
        <source>Try each way to make a cage&apos;s sum. A way is ruled out if it takes digits that a nearby cell or cage cannot do without, or lacks a digit that has no place outside the cage.</source>
        <translation>逐一尝试凑出笼和的方法。如果某种凑法占用了附近的格子或笼非用不可的数字，或者缺少某个在笼外无处可填的数字，就可以排除它。</translation>
    </message>
    <message>
        <source>When cages miss some cells of a row, column or box and also stick out of it, the rule of 45 gives the difference between the two groups. A candidate that cannot make that difference is ruled out.</source>
        <translation>当几个笼既缺了某行、某列或某宫的一些格子，又有格子伸到外面时，45 法则可以给出这两组格子的差。凑不出这个差的候选数就可以排除。</translation>
    </message>
    <message>
        <source>Find two rows in which a digit can go only in the same two columns. One row puts it in the first column and the other row in the second, so no other cell of those columns can have it. Rows and columns may change parts.</source>
        <translation>找出两行，某个数字在其中都只能填在相同的两列。一行把它填在第一列，另一行就填在第二列，所以这两列的其他格子都不能填它。行与列可以互换。</translation>
    </message>
    <message>
        <source>This is an X-Wing with three rows. If their places for a digit all lie in three columns, each column gets the digit from one of those rows, and its other cells cannot have it.</source>
        <translation>这是三行的 X-Wing。如果某个数字在这三行中的位置都落在三列之内，每一列的该数字就都来自其中一行，列中的其他格子都不能填它。</translation>
    </message>
    <message>
        <source>Find two parallel lines that each have two places for a digit, with one pair of ends side by side. Those two ends cannot both have the digit, so one of the far ends has it. A cell that sees both far ends cannot.</source>
        <translation>找出两条平行的行或列，某个数字在其中各有两个位置，且有一端彼此对齐。对齐的两端不能都是这个数字，所以两个远端必有一个是它。能同时看到两个远端的格子就不能是它。</translation>
    </message>
    <message>
        <source>Find a row and a column that each have two places for a digit, with one end of each in the same box. Those ends cannot both have the digit, so one of the far ends has it. A cell that sees both far ends cannot.</source>
        <translation>找出一行和一列，某个数字在其中各有两个位置，且各有一端在同一宫。这两端不能都是这个数字，所以两个远端必有一个是它。能同时看到两个远端的格子就不能是它。</translation>
    </message>
    <message>
        <source>This is a skyscraper in which one of the two pairs of places is in a box. The near ends see each other, so one of the far ends has the digit. A cell that sees both far ends cannot.</source>
        <translation>这是摩天楼的变形，两对位置中有一对在同一宫内。两个近端能互相看到，所以两个远端必有一个是这个数字。能同时看到两个远端的格子就不能是它。</translation>
    </message>
    <message>
        <source>Find a cell with two candidates, X and Y, that sees one cell with X and Z, and another with Y and Z. Whichever it takes, one of those two becomes Z. A cell that sees both cannot be Z.</source>
        <translation>找出只有候选数 X 和 Y 的一格，它能看到只有 X 和 Z 的一格，以及只有 Y 和 Z 的另一格。无论它填哪个，那两格中总有一格是 Z。能同时看到那两格的格子就不能是 Z。</translation>
    </message>
    <message>
        <source>Find a box whose places for a digit lie in one row and one column. If the digit is not in that row, it is in that column. Joined to a line with two places for the digit, this works like a skyscraper.</source>
        <translation>找出一宫，某个数字在其中的位置都落在一行和一列上。这个数字不在那一行，就在那一列。再接上该数字只有两个位置的一行或一列，就能像摩天楼那样推理。</translation>
    </message>
    <message>
        <source>Cells that share a box and a line can act as one place for a digit. With such a group as one of its ends, a skyscraper or kite works as before.</source>
        <translation>既同宫又同行（列）的几格，可以看作某个数字的一个位置。把这样的区块当作一端，摩天楼或双线风筝照样成立。</translation>
    </message>
    <message>
        <source>This is an XY-Wing whose middle cell may also be Z. One of the three cells is then Z, so a cell that sees all three cannot be.</source>
        <translation>这是中间格也可能是 Z 的 XY-Wing。于是三格中必有一格是 Z，能同时看到这三格的格子就不能是 Z。</translation>
    </message>
    <message>
        <source>Four cells in two rows, two columns and two boxes cannot hold just two digits: you could swap them, and get a second solution. So one of the four must take some other digit.</source>
        <translation>分属两行、两列、两宫的四格不能只填两个数字，否则把它们互换就会得到第二个解。所以四格中必有一格要填别的数字。</translation>
    </message>
    <message>
        <source>If four cells of a row, column or box have only four candidates between them, they use all four. No other cell there can have those digits.</source>
        <translation>如果某行、某列或某宫中有四格合起来只有四个候选数，它们就会用掉这四个数字。那里的其他格子都不能填这些数字。</translation>
    </message>
    <message>
        <source>This is an X-Wing with four rows. If their places for a digit all lie in four columns, the other cells of those columns cannot have it.</source>
        <translation>这是四行的 X-Wing。如果某个数字在这四行中的位置都落在四列之内，这些列的其他格子就都不能填它。</translation>
    </message>
    <message>
        <source>If four digits have only four cells between them in a row, column or box, they fill those cells. Any other candidates in the four cells are ruled out.</source>
        <translation>如果四个数字在某行、某列或某宫中合起来只有四格可填，它们就占满这四格。这四格的其他候选数都可以排除。</translation>
    </message>
    <message>
        <source>Find three cells of one row, column or box with four candidates between them, and a cell with just two of those. If it takes the first, the three must use all the rest. Either way the second digit is among the four cells.</source>
        <translation>在同一行、列或宫中找出合起来有四个候选数的三格，再找只含其中两个候选数的一格。如果这一格填第一个，那三格就得用掉其余所有数字。无论如何，第二个数字都在这四格之中。</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, and each candidate two places in each row, column and box, there would be two solutions or none. The one extra candidate that prevents this must be true.</source>
        <translation>如果每个空格都只有两个候选数，且每个候选数在各行、列、宫中都只有两个位置，题目就会有两个解或无解。唯一能避免这种情况的那个多余的候选数必然为真。</translation>
    </message>
    <message>
        <source>Follow one digit. Where it has two places, ruling out one forces the other; that rules out every place that it sees; and so on. If the first place is wrong the last is right, so a cell that sees both cannot have the digit.</source>
        <translation>只追踪一个数字。在它只有两个位置的地方，排除一个，另一个就成立；这又排除了后者能看到的所有位置；依此类推。如果第一个位置不成立，最后一个就成立，所以能同时看到两者的格子不能填这个数字。</translation>
    </message>
    <message>
        <source>This is a WXYZ-Wing with one more cell: four cells with five candidates between them, and a cell with just two of those.</source>
        <translation>这是多一格的 WXYZ-Wing：合起来有五个候选数的四格，加上只含其中两个候选数的一格。</translation>
    </message>
    <message>
        <source>Go from one cell with two candidates to the next. If the first is not some digit, each forces the next, until the last is that digit. A cell that sees both ends cannot have it.</source>
        <translation>从一个只有两个候选数的格子走到下一个。如果第一格不是某个数字，就会一格推一格，直到最后一格是这个数字。能同时看到两端的格子就不能填它。</translation>
    </message>
    <message>
        <source>Suppose that a candidate is false. That forces another, which rules out a third, and so on, through cells and digits alike. The first or the last must be true, so whatever clashes with both is false.</source>
        <translation>假设某个候选数为假。这会使另一个为真，进而排除第三个，如此在格子和数字之间推下去。第一个和最后一个必有一个为真，所以与两者都冲突的就为假。</translation>
    </message>
    <message>
        <source>Suppose that a digit goes in some cell, and follow that digit alone. If some row, column or box is left with no place for it, the supposition was wrong.</source>
        <translation>假设某个数字填在某一格，然后只追踪这个数字。如果某行、某列或某宫因此无处可填它，假设就是错的。</translation>
    </message>
    <message>
        <source>Try each candidate of one cell, and follow a chain from each. One of them is right, so whatever they all lead to is certain.</source>
        <translation>尝试某一格的每个候选数，各自顺着一条链推下去。其中必有一个是对的，所以它们共同得出的结论一定成立。</translation>
    </message>
    <message>
        <source>Try each place for a digit in one row, column or box, and follow a chain from each. One of them is right, so whatever they all lead to is certain.</source>
        <translation>尝试某个数字在一行、一列或一宫中的每个位置，各自顺着一条链推下去。其中必有一个是对的，所以它们共同得出的结论一定成立。</translation>
    </message>
    <message>
        <source>Suppose that a candidate is true, and fill in every single that follows. If a cell is left with no digit, or a digit with no place, the candidate was false.</source>
        <translation>假设某个候选数为真，把随之确定的数字都填上。如果有格子无数可填，或有数字无处可填，这个候选数就为假。</translation>
    </message>
    <message>
        <source>When a supposition leads to no dead end by itself, make a second choice within it, and try every option. If they all fail, the first supposition was false.</source>
        <translation>当一个假设本身推不出矛盾时，就在其中再做一次选择，并尝试每种可能。如果全都失败，最初的假设就是错的。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Write %1 in %2.</source>
        <translation>在 %2 填入 %1。</translation>
    </message>
    <message>
        <source>Rule out %1 in %2.</source>
        <translation>从 %2 中排除 %1。</translation>
    </message>
    <message>
        <source>The cage of %1 adds up to %2.</source>
        <translation>%1 组成的笼，和为 %2。</translation>
    </message>
    <message>
        <source>The digits of %1 add up to %2.</source>
        <translation>%1的数字之和为 %2。</translation>
    </message>
    <message>
        <source>The cages that lie wholly or mostly in there add up to %1. They miss %2, and they stick out at %3. So the part that they miss, less the part that sticks out, is %4.</source>
        <translation>完全或大部分位于其中的笼，总和为 %1。它们缺了 %2，又多出了 %3。所以缺的部分减去多出的部分等于 %4。</translation>
    </message>
    <message>
        <source>The cages that lie wholly in there add up to %1, which leaves %2 for %3.</source>
        <translation>完全位于其中的笼，总和为 %1，于是 %3 须凑出 %2。</translation>
    </message>
    <message>
        <source>The cages that cover them add up to %1. The extra %2 must be where they stick out, in %3.</source>
        <translation>覆盖它们的笼，总和为 %1。多出的 %2 必然在伸到外面的 %3 中。</translation>
    </message>
    <message>
        <source>With the digits that are already there, that leaves %1 for %2.</source>
        <translation>算上已有的数字，%2 就只能是 %1。</translation>
    </message>
    <message>
        <source>Every way to make that uses the digit %1, so %2 is %1. No cell that sees all of those can be %1.</source>
        <translation>每种凑法都用到数字 %1，所以 %2 是 %1。能同时看到这些格子的格子都不能是 %1。</translation>
    </message>
    <message>
        <source>Some ways to make that would use up digits that are needed in %1, so they will not do.</source>
        <translation>有些凑法会占用 %1 所需的数字，所以行不通。</translation>
    </message>
    <message>
        <source>The digits that are already there leave %1 for the empty cells.</source>
        <translation>除去已有的数字，空格还须凑出 %1。</translation>
    </message>
    <message>
        <source>Some candidates cannot make that total, whichever candidates the other cells take.</source>
        <translation>无论其他格子取哪些候选数，有些候选数都凑不出这个和。</translation>
    </message>
    <message>
        <source>That leaves only %1. A candidate that cannot be part of that is ruled out.</source>
        <translation>这样就只剩 %1。不在其中的候选数都可以排除。</translation>
    </message>
    <message>
        <source>Look at the ways to make %1 in the cage at %2.</source>
        <translation>看看 %2 所在的笼有哪些方法凑出 %1。</translation>
    </message>
    <message>
        <source>Add up the cages in %1.</source>
        <translation>把%1中的各笼加起来。</translation>
    </message>
    <message>
        <source>Those cells must include the digit %1, because %2 has no other place for it.</source>
        <comment>%2 is in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>这些格子必须包含数字 %1，因为它在%2中没有别的位置。</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>唯一空格</translation>
    </message>
    <message>
        <source>Hidden Single</source>
        <translation>排除法</translation>
    </message>
    <message>
        <source>Naked Single</source>
        <translation>唯一余数</translation>
    </message>
    <message>
        <source>Cage Combinations</source>
        <translation>笼内组合</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>45 法则</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>宫区块</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>行列区块</translation>
    </message>
    <message>
        <source>Common Neighbour</source>
        <translation>共同邻格</translation>
    </message>
    <message>
        <source>Cage Pointing</source>
        <translation>笼区块</translation>
    </message>
    <message>
        <source>Naked Pair</source>
        <translation>显性数对</translation>
    </message>
    <message>
        <source>Hidden Pair</source>
        <translation>隐性数对</translation>
    </message>
    <message>
        <source>Naked Triple</source>
        <translation>显性三数组</translation>
    </message>
    <message>
        <source>Hidden Triple</source>
        <translation>隐性三数组</translation>
    </message>
    <message>
        <source>Law of Leftovers</source>
        <translation>割补法</translation>
    </message>
    <message>
        <source>Innies</source>
        <translation>内格</translation>
    </message>
    <message>
        <source>Outies</source>
        <translation>外格</translation>
    </message>
    <message>
        <source>Cage Clash</source>
        <translation>笼间冲突</translation>
    </message>
    <message>
        <source>Innies and Outies</source>
        <translation>内外格差</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>剑鱼</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>Two-String Kite</source>
        <translation>双线风筝</translation>
    </message>
    <message>
        <source>Turbot Fish</source>
        <translation>多宝鱼</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>Empty Rectangle</source>
        <translation>空矩形</translation>
    </message>
    <message>
        <source>Grouped Turbot Fish</source>
        <translation>区块多宝鱼</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>Unique Rectangle</source>
        <translation>唯一矩形</translation>
    </message>
    <message>
        <source>Naked Quad</source>
        <translation>显性四数组</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>水母</translation>
    </message>
    <message>
        <source>Hidden Quad</source>
        <translation>隐性四数组</translation>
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
        <translation>X 链</translation>
    </message>
    <message>
        <source>VWXYZ-Wing</source>
        <translation>VWXYZ-Wing</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XY 链</translation>
    </message>
    <message>
        <source>Alternating Chain</source>
        <translation>交替推理链</translation>
    </message>
    <message>
        <source>Digit Forcing Chain</source>
        <translation>数字强制链</translation>
    </message>
    <message>
        <source>Cell Forcing Chain</source>
        <translation>单元格强制链</translation>
    </message>
    <message>
        <source>Unit Forcing Chain</source>
        <translation>行列宫强制链</translation>
    </message>
    <message>
        <source>Forcing Net</source>
        <translation>强制网</translation>
    </message>
    <message>
        <source>Nested Forcing Net</source>
        <translation>嵌套强制网</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>专家</translation>
    </message>
    <message>
        <source>Evil</source>
        <comment>a Sudoku&apos;s level</comment>
        <translation>地狱</translation>
    </message>
    <message>
        <source>%1 is already in this cage.</source>
        <translation>这个笼里已经有 %1 了。</translation>
    </message>
    <message>
        <source>%1 is already in %2.</source>
        <translation>%2中已经有 %1 了。</translation>
    </message>
    <message>
        <source>This is the solution. Undo takes it back.</source>
        <translation>这就是答案。“撤销”可以收回。</translation>
    </message>
    <message>
        <source>This is one of several solutions. Undo takes it back.</source>
        <translation>这是多个解中的一个。“撤销”可以收回。</translation>
    </message>
    <message>
        <source>This puzzle has no solution: the %1 in %2 is repeated.</source>
        <translation>这道题无解：%2 的 %1 重复了。</translation>
    </message>
    <message>
        <source>This puzzle has no solution: the cage at %1 cannot make its sum.</source>
        <translation>这道题无解：%1 所在的笼凑不出它的和。</translation>
    </message>
    <message>
        <source>This puzzle is too open for Parlor to tell quickly whether it has one solution.</source>
        <translation>这道题的约束太少，Parlor 无法很快判断它是否有唯一解。</translation>
    </message>
    <message>
        <source>This puzzle has no solution, though no given repeats.</source>
        <translation>这道题无解，尽管已知数没有重复。</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so logic alone cannot finish it.</source>
        <translation>这道题有多个解，所以仅靠推理无法完成。</translation>
    </message>
    <message>
        <source>The puzzle has no solution.</source>
        <translation>题目无解。</translation>
    </message>
    <message>
        <source>The puzzle has several solutions.</source>
        <translation>题目有多个解。</translation>
    </message>
    <message>
        <source>The list of solved puzzles is damaged.</source>
        <translation>已解题目的列表已损坏。</translation>
    </message>
    <message>
        <source>No Sudoku was found in this picture. It needs a whole 9×9 grid with printed digits.</source>
        <translation>这张图片里没有找到数独。需要完整的 9×9 盘面和印刷体数字。</translation>
    </message>
    <message>
        <source>As it was read, the puzzle has no solution, so a digit may be wrong.</source>
        <translation>按识别结果，题目无解，可能有数字认错了。</translation>
    </message>
    <message>
        <source>As it was read, the puzzle has several solutions, so a digit may be missing.</source>
        <translation>按识别结果，题目有多个解，可能漏了数字。</translation>
    </message>
    <message>
        <source>Check the %1 doubtful cells against the picture.</source>
        <translation>请对照图片核对 %1 个存疑的格子。</translation>
    </message>
    <message>
        <source>Check %1 against the picture.</source>
        <translation>请对照图片核对 %1。</translation>
    </message>
    <message>
        <source>Skipped %1 of %2 items. Line %3: %4</source>
        <translation>%2 项中跳过了 %1 项。第 %3 行：%4</translation>
    </message>
    <message>
        <source>No different digits in those cells can add up to %1. Select all the cage&apos;s cells first.</source>
        <translation>这些格子填互不相同的数字，凑不出 %1。请先选中笼的所有格子。</translation>
    </message>
    <message>
        <source>A region has %1 cells, and you have selected %2.</source>
        <translation>一个区域有 %1 格，而你选了 %2 格。</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>One of your digits in %1 is wrong.</source>
        <translation>你在%1中填的数字有一个是错的。</translation>
    </message>
    <message>
        <source>The %1 in %2 clashes with nothing yet, but the puzzle cannot be finished with it there.</source>
        <translation>%2 的 %1 暂时没有冲突，但它填在那里，题目就无法完成。</translation>
    </message>
    <message>
        <source>The %1 in %2 repeats the one in %3.</source>
        <translation>%2 的 %1 与 %3 的重复了。</translation>
    </message>
    <message>
        <source>Erase %1.</source>
        <translation>擦除 %1。</translation>
    </message>
    <message>
        <source>A note in %1 was ruled out too soon.</source>
        <translation>%1中有个笔记排除得太早了。</translation>
    </message>
    <message>
        <source>The digit that belongs in %1 is no longer among its notes.</source>
        <translation>%1 应填的数字已不在它的笔记中。</translation>
    </message>
    <message>
        <source>Put the note %1 back in %2.</source>
        <translation>把笔记 %1 补回 %2。</translation>
    </message>
    <message>
        <source>A puzzle of the saved collection is damaged.</source>
        <translation>保存的合集中有一道题已损坏。</translation>
    </message>
    <message>
        <source>A board can be from %1 to %2 cells wide, not %3.</source>
        <translation>盘面的宽度须为 %1 到 %2 格，不能是 %3。</translation>
    </message>
    <message>
        <source>Some cells belong to no region.</source>
        <translation>有些格子不属于任何区域。</translation>
    </message>
    <message>
        <source>The region of %1 should have %2 cells, but has %3.</source>
        <translation>%1 所在的区域应有 %2 格，实际有 %3 格。</translation>
    </message>
    <message>
        <source>A cage lies outside the board.</source>
        <translation>有个笼在盘面之外。</translation>
    </message>
    <message>
        <source>The cage at %1 has %2 cells, more than there are digits.</source>
        <translation>%1 所在的笼有 %2 格，比可用的数字还多。</translation>
    </message>
    <message>
        <source>Cell %1 is in two cages.</source>
        <translation>%1 这一格同时属于两个笼。</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <comment>a Sudoku cell: row %1, column %2</comment>
        <translation>r%1c%2</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>含 %1 的区域</translation>
    </message>
    <message>
        <source>box %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>第 %1 宫</translation>
    </message>
    <message>
        <source>row %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>主对角线（左上至右下）</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <comment>a Sudoku unit, in the form that follows &apos;in&apos; or &apos;of&apos;</comment>
        <translation>副对角线（左下至右上）</translation>
    </message>
    <message>
        <source>Solved: every cell has a digit that fits.</source>
        <translation>已解出：每一格都填上了合适的数字。</translation>
    </message>
    <message>
        <source>Every choice has failed, so there is no solution.</source>
        <translation>所有选择都失败了，所以无解。</translation>
    </message>
    <message>
        <source>It takes the empty cells in order, tries 1 to 9 in each, and steps back at a dead end.</source>
        <translation>它按顺序处理空格，每格从 1 试到 9，走不通就回退。</translation>
    </message>
    <message>
        <source>It starts where there is least choice: in the row, column or box with the fewest open cells.</source>
        <translation>它从选择最少的地方入手，也就是空格最少的行、列或宫。</translation>
    </message>
    <message>
        <source>Dead end: nothing more fits in %1. Step back.</source>
        <translation>走不通：%1 再没有数字可填。回退。</translation>
    </message>
    <message>
        <source>The next digit that fits in %1 is %2.</source>
        <translation>%1 下一个能填的数字是 %2。</translation>
    </message>
    <message>
        <source>The fewest open cells are in %1. Try %2 in %3.</source>
        <translation>%1的空格最少。试着在 %3 填 %2。</translation>
    </message>
    <message>
        <source>Digits placed</source>
        <translation>填数次数</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>回退次数</translation>
    </message>
    <message>
        <source>Cells open</source>
        <comment>how many cells are still empty</comment>
        <translation>剩余空格</translation>
    </message>
    <message>
        <source>Solved: no clashes are left.</source>
        <translation>已解出：没有冲突了。</translation>
    </message>
    <message>
        <source>The givens allow no solution.</source>
        <translation>按这些已知数，题目无解。</translation>
    </message>
    <message>
        <source>Stalled: %1 generations have not got below %2 clashes. Hill-climbing cannot promise a solution.</source>
        <translation>陷入停滞：经过 %1 代，冲突仍未少于 %2 处。爬山法不能保证找到解。</translation>
    </message>
    <message>
        <source>Each box is filled at random. A swap inside a box is kept unless it adds clashes.</source>
        <translation>每一宫都随机填满。宫内的交换只要不增加冲突，就予以保留。</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 does no harm: kept.</source>
        <translation>交换 %1 和 %2 没有坏处：保留。</translation>
    </message>
    <message>
        <source>Swapping %1 and %2 would be worse: dropped.</source>
        <translation>交换 %1 和 %2 会更糟：放弃。</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>冲突数</translation>
    </message>
    <message>
        <source>Shakes</source>
        <comment>how often a stuck search was stirred at random</comment>
        <translation>扰动次数</translation>
    </message>
    <message>
        <source>It writes an ordered grid, shuffles it, and erases what it can.</source>
        <translation>它先写出一个有规律的盘面，打乱之后，再尽量擦去数字。</translation>
    </message>
    <message>
        <source>Done: a puzzle with %1 givens and one solution.</source>
        <translation>完成：这道题有 %1 个已知数，且有唯一解。</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>交换次数</translation>
    </message>
    <message>
        <source>Row %1 is 1 to 9, shifted by %2.</source>
        <translation>第 %1 行是 1 到 9，平移 %2 位。</translation>
    </message>
    <message>
        <source>Swap %1 and %2, which cross the same boxes.</source>
        <translation>交换%1和%2，它们穿过相同的宫。</translation>
    </message>
    <message>
        <source>Swap %1 cells of %2 with those of %3 that hold the same digits.</source>
        <translation>把%2的 %1 个格子与%3中含有相同数字的格子交换。</translation>
    </message>
    <message>
        <source>Swap %1 and %2 in a ring of %3 cells that see one another.</source>
        <translation>在 %3 个互相看到的格子组成的环中，交换 %1 和 %2。</translation>
    </message>
    <message>
        <source>Erase %1: there is still one solution.</source>
        <translation>擦除 %1：仍然只有一个解。</translation>
    </message>
    <message>
        <source>Keep %1: without it there would be several solutions.</source>
        <translation>保留 %1：少了它就会有多个解。</translation>
    </message>
    <message>
        <source>Erased</source>
        <comment>a count of Sudoku digits</comment>
        <translation>已擦除</translation>
    </message>
    <message>
        <source>Put back</source>
        <comment>a count of Sudoku digits</comment>
        <translation>已放回</translation>
    </message>
    <message>
        <source>Swap every %1 with every %2.</source>
        <comment>%1 and %2 are digits</comment>
        <translation>把所有的 %1 与所有的 %2 互换。</translation>
    </message>
    <message>
        <source>There are more than %1 columns.</source>
        <translation>列数超过了 %1。</translation>
    </message>
    <message>
        <source>This is binary data, or text whose encoding must be named, such as UTF-16 without a byte order mark.</source>
        <translation>这是二进制数据，或是必须指明编码的文本，例如没有字节顺序标记的 UTF-16。</translation>
    </message>
    <message>
        <source>This is too large: %1, and the limit is %2.</source>
        <translation>内容太大：有 %1，而上限是 %2。</translation>
    </message>
    <message>
        <source>This is %1, which cannot be read here.</source>
        <comment>%1 is a kind of file with its article: a PDF</comment>
        <translation>这是%1，无法在这里读取。</translation>
    </message>
    <message>
        <source>There is no encoding called %1.</source>
        <translation>没有名为 %1 的编码。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, %1, lacks a character that was typed here.</source>
        <translation>文件的编码 %1 中没有这里输入的某个字符。</translation>
    </message>
    <message>
        <source>This is another kind of file: its &quot;format&quot; should be &quot;%1&quot;.</source>
        <translation>这是另一类文件：它的“format”应为“%1”。</translation>
    </message>
    <message>
        <source>This was written by a newer Parlor, in format %1; this one reads up to %2.</source>
        <translation>这是更新版本的 Parlor 以格式 %1 写入的；当前版本最高只能读取格式 %2。</translation>
    </message>
    <message>
        <source>an Excel workbook</source>
        <translation>一个 Excel 工作簿</translation>
    </message>
    <message>
        <source>a Word document</source>
        <translation>一个 Word 文档</translation>
    </message>
    <message>
        <source>an OpenDocument file</source>
        <translation>一个 OpenDocument 文件</translation>
    </message>
    <message>
        <source>a ZIP archive</source>
        <translation>一个 ZIP 压缩包</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>一个 PDF 文件</translation>
    </message>
    <message>
        <source>an RTF document</source>
        <translation>一个 RTF 文档</translation>
    </message>
    <message>
        <source>an old Excel or Word file</source>
        <translation>一个旧版 Excel 或 Word 文件</translation>
    </message>
    <message>
        <source>a gzip archive</source>
        <translation>一个 gzip 压缩包</translation>
    </message>
    <message>
        <source>a bzip2 archive</source>
        <translation>一个 bzip2 压缩包</translation>
    </message>
    <message>
        <source>an xz archive</source>
        <translation>一个 xz 压缩包</translation>
    </message>
    <message>
        <source>a Zstandard archive</source>
        <translation>一个 Zstandard 压缩包</translation>
    </message>
    <message>
        <source>a 7-Zip archive</source>
        <translation>一个 7-Zip 压缩包</translation>
    </message>
    <message>
        <source>a RAR archive</source>
        <translation>一个 RAR 压缩包</translation>
    </message>
    <message>
        <source>a tar archive</source>
        <translation>一个 tar 归档文件</translation>
    </message>
    <message>
        <source>an SQLite database</source>
        <translation>一个 SQLite 数据库</translation>
    </message>
    <message>
        <source>a Scid database</source>
        <translation>一个 Scid 数据库</translation>
    </message>
    <message>
        <source>a program</source>
        <translation>一个程序</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>一张 PNG 图片</translation>
    </message>
    <message>
        <source>a JPEG picture</source>
        <translation>一张 JPEG 图片</translation>
    </message>
    <message>
        <source>a GIF picture</source>
        <translation>一张 GIF 图片</translation>
    </message>
    <message>
        <source>a WebP picture</source>
        <translation>一张 WebP 图片</translation>
    </message>
    <message>
        <source>a TIFF picture</source>
        <translation>一张 TIFF 图片</translation>
    </message>
    <message>
        <source>a Photoshop picture</source>
        <translation>一张 Photoshop 图片</translation>
    </message>
    <message>
        <source>a HEIC photo</source>
        <translation>一张 HEIC 照片</translation>
    </message>
    <message>
        <source>an AVIF picture</source>
        <translation>一张 AVIF 图片</translation>
    </message>
    <message>
        <source>a video</source>
        <translation>一段视频</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>“%1”须为 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>Brackets are nested deeper than the limit of %1.</source>
        <translation>括号的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>This object has too many keys: the limit is %1.</source>
        <translation>这个对象的键太多：上限是 %1 个。</translation>
    </message>
    <message>
        <source>There are too many values: the limit is %1.</source>
        <translation>值太多：上限是 %1 个。</translation>
    </message>
    <message>
        <source>The text is cut off before its end.</source>
        <translation>文本还没结束就中断了。</translation>
    </message>
    <message>
        <source>This is not valid JSON at %1.</source>
        <translation>%1 处不是有效的 JSON。</translation>
    </message>
    <message>
        <source>A number in the JSON is too large.</source>
        <translation>JSON 中有个数太大。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>“%1”须为列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>“%1”须为 true 或 false。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation>“%1”须为数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but the choices are %3.</source>
        <translation>“%1”是 %2，但可选的只有 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation>“%1”须为文本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a position, written [x, y].</source>
        <translation>“%1”须为位置，写作 [x, y]。</translation>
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
            <numerusform>%1 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many lines: the limit is %1.</source>
        <translation>行数太多：上限是 %1 行。</translation>
    </message>
    <message>
        <source>A board has at most %1 rows.</source>
        <translation>棋盘最多有 %1 行。</translation>
    </message>
    <message>
        <source>There is no board in this text.</source>
        <translation>这段文本里没有棋盘。</translation>
    </message>
    <message>
        <source>A board has at most %1 columns.</source>
        <translation>棋盘最多有 %1 列。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>The title says %1, but the rows make %2. The file may be cut off.</source>
        <comment>both are sizes, such as 3x3</comment>
        <translation>标题写的是 %1，但各行构成的是 %2。文件可能不完整。</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %2 cells, but the first row has %3.</source>
        <extracomment>Singular: &quot;Row %1 has %2 cell, but the first row has %3.&quot;</extracomment>
        <translation>
            <numerusform>第 %1 行有 %2 格，而第一行有 %3 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sides of a board are from %1 to %2, but this one is %3×%4.</source>
        <translation>棋盘的边长须为 %1 到 %2，而这个是 %3×%4。</translation>
    </message>
    <message>
        <source>A run on a %1×%2 board is from 1 to %3 long, not %4.</source>
        <translation>%1×%2 棋盘上的连子数须为 1 到 %3，不能是 %4。</translation>
    </message>
    <message>
        <source>This board is impossible: X has %1 and O has %2. X moves first and they take turns, so X has as many marks as O, or one more.</source>
        <translation>这个局面不可能出现：X 有 %1 子，O 有 %2 子。X 先走，双方轮流，所以 X 的子数应与 O 相同或多一个。</translation>
    </message>
    <message>
        <source>This board is impossible: both X and O have %1 in a row, but the game ends with the first such line.</source>
        <translation>这个局面不可能出现：X 和 O 都连成了 %1 子，但第一条这样的线一出现，对局就结束了。</translation>
    </message>
    <message>
        <source>This board is impossible: %1 has %2 in a row, yet %3 has moved since.</source>
        <translation>这个局面不可能出现：%1 已连成 %2 子，%3 却在那之后又走了棋。</translation>
    </message>
    <message>
        <source>This board is impossible: whichever mark came last, %1 had %2 in a row before it, and the game would have ended then.</source>
        <translation>这个局面不可能出现：无论最后下的是哪一子，%1 在那之前都已连成 %2 子，对局当时就该结束了。</translation>
    </message>
    <message>
        <source>The board should be %1×%2, but its rows make it %3×%4.</source>
        <translation>棋盘应为 %1×%2，但各行构成的是 %3×%4。</translation>
    </message>
    <message>
        <source>One row of %1 cells does not make a square board. Put each row on its own line.</source>
        <translation>单独一行 %1 格构不成正方形棋盘。请把棋盘的每一行分行书写。</translation>
    </message>
    <message>
        <source>%1 on %2 is not X, O or an empty cell (.).</source>
        <translation>%2的 %1 不是 X、O 或空格（.）。</translation>
    </message>
    <message numerus="yes">
        <source>A %1×%2 board has %3, but there are %4.</source>
        <extracomment>Singular: &quot;A %1×%2 board has %3, but there is %4.&quot;</extracomment>
        <translation>
            <numerusform>%1×%2 棋盘应有 %3，实际有 %4 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cells</source>
        <extracomment>Singular: &quot;%1 cell&quot;</extracomment>
        <translation>
            <numerusform>%1 格</numerusform>
        </translation>
    </message>
    <message>
        <source>It completes %1 in a row.</source>
        <translation>这一步连成 %1 子。</translation>
    </message>
    <message>
        <source>%1 can win on more than one cell, and you can block only one.</source>
        <translation>%1 有不止一处可以取胜，而你只能挡住一处。</translation>
    </message>
    <message>
        <source>Otherwise %1 plays there and has %2 in a row.</source>
        <translation>否则 %1 下在那里就连成 %2 子了。</translation>
    </message>
    <message>
        <source>It makes two threats at once, and %1 can block only one.</source>
        <translation>这一步同时造成两处威胁，而 %1 只能挡住一处。</translation>
    </message>
    <message>
        <source>It starts a chain of %1 threats. %2 must block each, and the last is a double threat.</source>
        <translation>这一步发起连续 %1 次威胁。%2 每次都必须挡，而最后一次是双重威胁。</translation>
    </message>
    <message>
        <source>%1 has a winning attack from %2, and no move was found that stops it for good.</source>
        <translation>%1 从%2起有必胜的攻势，没有找到能彻底化解它的走法。</translation>
    </message>
    <message>
        <source>%1 is ready to force a win from %2. This threat must be blocked first, and that spoils it.</source>
        <translation>%1 正准备从%2起强行取胜。这一步的威胁对方必须先挡，从而打乱了那个攻势。</translation>
    </message>
    <message>
        <source>It stops %1 from making two threats at once on %2.</source>
        <translation>这一步阻止 %1 在%2同时造成两处威胁。</translation>
    </message>
    <message>
        <source>It breaks a chain of threats with which %1 would win, starting on %2.</source>
        <translation>这一步破坏了 %1 从%2起连续威胁取胜的计划。</translation>
    </message>
    <message>
        <source>It threatens %1 in a row, so %2 must answer.</source>
        <translation>这一步威胁连成 %1 子，所以 %2 必须应对。</translation>
    </message>
    <message>
        <source>Possible lines through it: %1 of yours to build, and %2 of %3&apos;s to spoil.</source>
        <translation>经过这里的可能连线：你有 %1 条可以发展，%3 有 %2 条会被破坏。</translation>
    </message>
    <message>
        <source>It prepares a double threat, which %1 must prevent at once.</source>
        <translation>这一步准备形成双重威胁，%1 必须立刻防范。</translation>
    </message>
    <message>
        <source>With perfect play it wins. Cells that do: %1 of %2.</source>
        <translation>完美应对下，这一步必胜。%2 格中有 %1 格能胜。</translation>
    </message>
    <message>
        <source>With perfect play it draws, and nothing wins. Cells that draw: %1 of %2.</source>
        <translation>完美应对下，这一步可和，且没有能胜的走法。%2 格中有 %1 格能和。</translation>
    </message>
    <message>
        <source>Against perfect play every cell loses.</source>
        <translation>对方完美应对时，下在哪一格都会输。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <comment>%1 is a cell: row 1, column 2</comment>
        <translation>下在%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls</source>
        <extracomment>Singular: &quot;One roll&quot;</extracomment>
        <translation>
            <numerusform>已掷 %1 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pays back soonest, in %2 rolls: %3 of rolls end there, which earns %4 a roll on a cost of %5.</source>
        <extracomment>Singular: &quot;%1 pays back soonest, in %2 roll: %3 of rolls end there, which earns %4 a roll on a cost of %5.&quot;</extracomment>
        <translation>
            <numerusform>“%1”回本最快，只需掷 %2 次：有 %3 的投掷停在那里，每掷收入 %4，价格为 %5。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best group is %1, in %2 rolls.</source>
        <extracomment>Singular: &quot;The best group is %1, in %2 roll.&quot;</extracomment>
        <translation>
            <numerusform>最好的分组是“%1”，掷 %2 次回本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 games</source>
        <extracomment>Singular: &quot;%1 of %2 game&quot;</extracomment>
        <translation>
            <numerusform>%1 局，共 %2 局</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine %1 failed. %2</source>
        <translation>引擎 %1 出错了。%2</translation>
    </message>
    <message>
        <source>It could not be started: %1</source>
        <translation>它无法启动：%1</translation>
    </message>
    <message>
        <source>It does not answer as a UCI engine does.</source>
        <translation>它的应答不符合 UCI 协议。</translation>
    </message>
    <message>
        <source>It does not play Chess960.</source>
        <translation>它不支持 Chess960。</translation>
    </message>
    <message>
        <source>It stopped answering.</source>
        <translation>它不再应答了。</translation>
    </message>
    <message>
        <source>It has quit or crashed.</source>
        <translation>它已退出或崩溃。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a heading made a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The file was not saved, since a game next to a changed one is damaged and would run into it. Export the game under another name.</source>
        <translation>文件没有保存，因为紧邻已修改对局的一局已损坏，两局会连在一起。请换个名称导出本局。</translation>
    </message>
    <message>
        <source>took a pawn</source>
        <translation>吃掉了一个兵</translation>
    </message>
    <message>
        <source>took a knight</source>
        <translation>吃掉了一个马</translation>
    </message>
    <message>
        <source>took a bishop</source>
        <translation>吃掉了一个象</translation>
    </message>
    <message>
        <source>took a rook</source>
        <translation>吃掉了一个车</translation>
    </message>
    <message>
        <source>took a queen</source>
        <translation>吃掉了一个后</translation>
    </message>
    <message>
        <source>That is good too.</source>
        <translation>这步也不错。</translation>
    </message>
    <message>
        <source>Try another move.</source>
        <translation>换一步试试。</translation>
    </message>
    <message>
        <source>Right.</source>
        <comment>a correct answer</comment>
        <translation>正确。</translation>
    </message>
    <message>
        <source>These games name no players, so Parlor cannot tell which side was yours.</source>
        <translation>这些对局没有写棋手姓名，所以 Parlor 分不清哪一方是你。</translation>
    </message>
    <message numerus="yes">
        <source>Rolling %1 times</source>
        <extracomment>Singular: &quot;Rolling once&quot;</extracomment>
        <translation>
            <numerusform>正在掷 %1 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 outputs</source>
        <extracomment>Singular: &quot;One output&quot;</extracomment>
        <translation>
            <numerusform>%1 个输出</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls, mean %2</source>
        <extracomment>Singular: &quot;One roll&quot;</extracomment>
        <translation>
            <numerusform>已掷 %1 次，均值 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys in buckets %1 to %2 of %3</source>
        <translation>桶 %1 到 %2 中的键（共 %3 个桶）</translation>
    </message>
    <message numerus="yes">
        <source>%1 keys</source>
        <extracomment>Singular: &quot;%1 key&quot;</extracomment>
        <translation>
            <numerusform>%1 个键</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 buckets, room for %2</source>
        <extracomment>Singular: &quot;%1 bucket, room for %2&quot;</extracomment>
        <translation>
            <numerusform>%1 个桶，容量 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>无法打开文件：%1。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is too large: %1, and the limit is %2.</source>
        <translation>文件太大：有 %1，而上限是 %2。</translation>
    </message>
    <message>
        <source>The input is too large: the limit is %1.</source>
        <translation>输入太大：上限是 %1。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>无法读取文件夹。</translation>
    </message>
    <message>
        <source>This is not a BMP, PNG, JPEG, GIF, WebP, SVG, PBM or PGM picture.</source>
        <translation>这不是 BMP、PNG、JPEG、GIF、WebP、SVG、PBM 或 PGM 图片。</translation>
    </message>
    <message>
        <source>This picture needs Qt&apos;s image plugin for %1, which is not installed.</source>
        <translation>这张图片需要 Qt 的 %1 图像插件，但该插件未安装。</translation>
    </message>
    <message>
        <source>The SVG is too large: the limit is %1 MiB.</source>
        <translation>SVG 太大：上限是 %1 MiB。</translation>
    </message>
    <message>
        <source>The picture&apos;s header is cut off or damaged, or states a size far past the limit of %1×%1.</source>
        <translation>图片的文件头不完整或已损坏，或者所写的尺寸远超 %1×%1 的上限。</translation>
    </message>
    <message>
        <source>The picture is too large: %1×%2 pixels, and the limit is %3×%3.</source>
        <translation>图片太大：有 %1×%2 像素，而上限是 %3×%3。</translation>
    </message>
    <message>
        <source>The picture is cut off: the file ends before its last pixel.</source>
        <translation>图片不完整：文件在最后一个像素之前就结束了。</translation>
    </message>
    <message>
        <source>The picture is cut off or damaged: its pixels cannot be decoded.</source>
        <translation>图片不完整或已损坏：无法解码其像素。</translation>
    </message>
    <message>
        <source>The picture cannot be encoded.</source>
        <translation>无法对图片编码。</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .bmp, unlike %1.</source>
        <translation>图片的文件名须以 .png 或 .bmp 结尾，而 %1 不是。</translation>
    </message>
    <message>
        <source>The file cannot be renamed.</source>
        <translation>无法重命名文件。</translation>
    </message>
    <message>
        <source>This is no backup of a shelf, and no tab knows it as its own. To hear what is wrong with a game&apos;s file, open it from that game&apos;s tab.</source>
        <translation>这不是游戏架的备份，也没有哪个标签页认得它。想知道某个游戏文件哪里有问题，请在该游戏的标签页中打开它。</translation>
    </message>
    <message>
        <source>The drawing&apos;s name must end in .png, .svg or .pdf, unlike %1.</source>
        <translation>图形的文件名须以 .png、.svg 或 .pdf 结尾，而 %1 不是。</translation>
    </message>
    <message>
        <source>A word for a maze has from 1 to %1 letters.</source>
        <translation>用作迷宫形状的文字须有 1 到 %1 个字符。</translation>
    </message>
    <message>
        <source>Something went wrong: %1</source>
        <translation>出了点问题：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 squares on %2×%3</source>
        <extracomment>Singular: &quot;%1 square on %2×%3&quot;</extracomment>
        <translation>
            <numerusform>%2×%3 棋盘上的 %1 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to go</source>
        <extracomment>Singular: &quot;%1 to go&quot;</extracomment>
        <translation>
            <numerusform>还剩 %1 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 squares visited</source>
        <extracomment>Singular: &quot;%1 of %2 square visited&quot;</extracomment>
        <translation>
            <numerusform>已走过 %1/%2 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tours a rule and board</source>
        <extracomment>Singular: &quot;%1 tour a rule and board&quot;</extracomment>
        <translation>
            <numerusform>每条法则在每个棋盘上巡游 %1 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 squares</source>
        <extracomment>Singular: &quot;%1 of %2 square&quot;</extracomment>
        <translation>
            <numerusform>%1/%2 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 codes fit</source>
        <extracomment>Singular: &quot;Only one code fits&quot;</extracomment>
        <translation>
            <numerusform>有 %1 个密码符合</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the picture was cancelled.</source>
        <translation>已取消读取图片。</translation>
    </message>
    <message>
        <source>A scenario needs a grid for its map.</source>
        <translation>场景须以网格作为地图。</translation>
    </message>
    <message numerus="yes">
        <source>%1 queries</source>
        <extracomment>Singular: &quot;%1 query&quot;</extracomment>
        <translation>
            <numerusform>%1 条查询</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 give their published length. This is the longest.</source>
        <extracomment>Singular: &quot;%1 of %2 gives its published length. This is the longest.&quot;</extracomment>
        <translation>
            <numerusform>%2中有 %1 条与公布的长度一致。这是其中最长的一条。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rooms</source>
        <extracomment>Singular: &quot;%1 room&quot;</extracomment>
        <translation>
            <numerusform>%1 个房间</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moves</source>
        <extracomment>Singular: &quot;One move&quot;</extracomment>
        <translation>
            <numerusform>%1 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cells, %2 ms</source>
        <extracomment>Singular: &quot;%1 cell, %2 ms&quot;</extracomment>
        <translation>
            <numerusform>%1 格，%2 毫秒</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no mines to write yet: they are laid at the first click.</source>
        <translation>还没有雷可写出：第一次点击时才会布雷。</translation>
    </message>
    <message numerus="yes">
        <source>%1 mines left</source>
        <extracomment>Singular: &quot;%1 mine left&quot;</extracomment>
        <translation>
            <numerusform>剩余 %1 颗雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %3 mines</source>
        <extracomment>Singular: &quot;%1×%2, %3 mine&quot;</extracomment>
        <translation>
            <numerusform>%1×%2，%3 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell is proved safe.</source>
        <translation>那一格可以推出是安全的。</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>那一格是雷。</translation>
    </message>
    <message>
        <source>That was a guess, with a risk of %1.</source>
        <translation>这是猜的，风险为 %1。</translation>
    </message>
    <message>
        <source>The collection %1 can no longer be read. %2 Your work on it is on the shelf.</source>
        <translation>合集 %1 已无法读取。%2你的进度保存在游戏架上。</translation>
    </message>
    <message>
        <source>The collection&apos;s file, %1, is missing. Your work on it is on the shelf, and goes on when you open the file again.</source>
        <translation>找不到合集文件 %1。你的进度保存在游戏架上，再次打开该文件即可继续。</translation>
    </message>
    <message>
        <source>That game is no longer on the shelf.</source>
        <translation>那一局已不在游戏架上了。</translation>
    </message>
    <message numerus="yes">
        <source>Counting %1 queens</source>
        <extracomment>Singular: &quot;Counting %1 queen&quot;</extracomment>
        <translation>
            <numerusform>正在统计 %1 皇后的解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 queens, %2 so far</source>
        <extracomment>Singular: &quot;%1 queen, %2 so far&quot;</extracomment>
        <translation>
            <numerusform>%1 皇后，目前 %2 个解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %1 queens</source>
        <extracomment>Singular: &quot;For %1 queen&quot;</extracomment>
        <translation>
            <numerusform>%1 个皇后</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in all, %2 distinct</source>
        <extracomment>Singular: &quot;%1 in all, %2 distinct&quot;</extracomment>
        <translation>
            <numerusform>共 %1 个解，%2 个独立解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to place</source>
        <extracomment>Singular: &quot;%1 to place&quot;</extracomment>
        <translation>
            <numerusform>还要放 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs attack each other</source>
        <extracomment>Singular: &quot;Two queens attack each other&quot;</extracomment>
        <translation>
            <numerusform>有 %1 对皇后互相攻击</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 queens placed</source>
        <extracomment>Singular: &quot;%1 of %2 queen placed&quot;</extracomment>
        <translation>
            <numerusform>已放 %1/%2 个皇后</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stage %1, %2, done, %3 stars</source>
        <extracomment>Singular: &quot;stage %1, %2, done, %3 star&quot;</extracomment>
        <translation>
            <numerusform>第 %1 关，%2，已完成，%3 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 stages done, ★ %3</source>
        <extracomment>Singular: &quot;%1 of %2 stage done, ★ %3&quot;</extracomment>
        <translation>
            <numerusform>已完成 %1/%2 关，★ %3</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game called %1.</source>
        <translation>没有名为 %1 的游戏。</translation>
    </message>
    <message numerus="yes">
        <source>%1 points, at length %2.</source>
        <extracomment>Singular: &quot;%1 point, at length %2.&quot;</extracomment>
        <translation>
            <numerusform>得 %1 分，长度 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Length %1 in %2 steps.</source>
        <extracomment>Singular: &quot;Length %1 in one step.&quot;</extracomment>
        <translation>
            <numerusform>%2 步长到 %1 节。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 points</source>
        <extracomment>Singular: &quot;%1 point&quot;</extracomment>
        <translation>
            <numerusform>%1 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 steps</source>
        <extracomment>Singular: &quot;%1 step&quot;</extracomment>
        <translation>
            <numerusform>%1 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no longer in its file. Scan again.</source>
        <translation>%1 已不在原来的文件中。请重新扫描。</translation>
    </message>
    <message>
        <source>There are no prices to export.</source>
        <translation>没有可导出的价格。</translation>
    </message>
    <message numerus="yes">
        <source>%1 set-ups</source>
        <extracomment>Singular: &quot;%1 set-up&quot;</extracomment>
        <translation>
            <numerusform>%1 个信号</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 symbols, an invented sample</source>
        <extracomment>Singular: &quot;In %1 symbol, an invented sample&quot;</extracomment>
        <translation>
            <numerusform>来自 %1 只股票（虚构的示例）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 symbols</source>
        <extracomment>Singular: &quot;In %1 symbol&quot;</extracomment>
        <translation>
            <numerusform>来自 %1 只股票</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no files in this folder.</source>
        <translation>这个文件夹里没有文件。</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message numerus="yes">
        <source>%1 left</source>
        <extracomment>Singular: &quot;%1 left&quot;</extracomment>
        <translation>
            <numerusform>还剩 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No tab knows this as its own. To hear what is wrong with it, paste it into its game&apos;s tab.</source>
        <translation>没有哪个标签页认得它。想知道它哪里有问题，请把它粘贴到对应游戏的标签页。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not %3.</source>
        <translation>%1 须为 %2 之一，不能是 %3。</translation>
    </message>
    <message>
        <source>--size must be WxH, with sides up to %1.</source>
        <translation>--size 须为 WxH，边长不超过 %1。</translation>
    </message>
</context>
<context>
    <name>parlor::Autosave</name>
    <message>
        <source>%1 could not be read, and is left as it is. %2</source>
        <translation>无法读取 %1，已保持原样。%2</translation>
    </message>
    <message>
        <source>%1 could not go on where it was left. %2 What was saved stays on the shelf.</source>
        <translation>“%1”无法从上次离开的地方继续。%2已保存的内容仍在游戏架上。</translation>
    </message>
    <message>
        <source>Your moves are not being saved to %1. %2 The last save is whole, and you can play on.</source>
        <translation>你的操作未能保存到 %1。%2上次的存档完好，你可以继续玩。</translation>
    </message>
    <message>
        <source>The shelf could not be read. %1</source>
        <translation>无法读取游戏架。%1</translation>
    </message>
    <message>
        <source>It is left as it is, so what you play now will not be saved.</source>
        <translation>它将保持原样，所以你现在玩的内容不会保存。</translation>
    </message>
    <message>
        <source>It is kept, whole, as %1.</source>
        <translation>它已完整保留为 %1。</translation>
    </message>
</context>
<context>
    <name>parlor::Chart</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The left and right arrows read its values.</source>
        <translation>用左右方向键读取数值。</translation>
    </message>
</context>
<context>
    <name>parlor::Controls</name>
    <message>
        <source>Expanded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>已折叠</translation>
    </message>
</context>
<context>
    <name>parlor::GamePage</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>%1 starts the next game</source>
        <translation>按 %1 开始下一局</translation>
    </message>
    <message>
        <source>A new record</source>
        <translation>新纪录</translation>
    </message>
    <message>
        <source>It shows what is hidden, so this game now counts as helped.</source>
        <translation>它会显示隐藏的内容，所以本局现在记为有帮助。</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>按 %1 继续</translation>
    </message>
</context>
<context>
    <name>parlor::GridView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
</context>
<context>
    <name>parlor::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>parlor::MainWindow</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open it in %1</source>
        <translation>在“%1”中打开</translation>
    </message>
    <message>
        <source>You pasted a picture, which this tab does not read.</source>
        <translation>你粘贴的是图片，此标签页无法读取。</translation>
    </message>
    <message>
        <source>The text will have this size when Parlor is next opened.</source>
        <translation>下次打开 Parlor 时，文字将使用这个大小。</translation>
    </message>
</context>
<context>
    <name>parlor::PageFiles</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>正在读取图片</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>%1 holds a whole collection, so it stays as it is. Exported to %2.</source>
        <translation>%1 含有整个合集，所以保持原样。已导出到 %2。</translation>
    </message>
</context>
<context>
    <name>parlor::PlaybackBar</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>parlor::RasterView</name>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>zoom to fit</comment>
        <translation>适应</translation>
    </message>
</context>
<context>
    <name>parlor::SolverWatch</name>
    <message>
        <source>Thinking</source>
        <translation>思考中</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>parlor::TabPage</name>
    <message>
        <source>Bring back</source>
        <translation>找回</translation>
    </message>
    <message>
        <source>Kept on the shelf.</source>
        <translation>已留在游戏架上。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Copied as text.</source>
        <translation>已复制为文本。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>parlor::TabRail</name>
    <message>
        <source>Games and tools</source>
        <translation>游戏与工具</translation>
    </message>
</context>
<context>
    <name>parlor::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open in E&amp;ncoding</source>
        <translation>按指定编码打开(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export as &amp;PDF…</source>
        <translation>导出为 PDF(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western</source>
        <comment>a group of text encodings</comment>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>%1 (%2)…</source>
        <comment>a script and its encoding&apos;s name</comment>
        <translation>%1（%2）…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>复制棋盘(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>粘贴棋盘(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Daily challenge</source>
        <translation>每日挑战(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Bring back the previous game</source>
        <translation>找回上一局(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>T&amp;oday and the shelf</source>
        <translation>今日与游戏架(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>统计(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>跟随系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>文字大小(&amp;X)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>减少动画(&amp;R)</translation>
    </message>
    <message>
        <source>So&amp;unds</source>
        <translation>音效(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go to tab…</source>
        <translation>转到标签页(&amp;G)…</translation>
    </message>
    <message>
        <source>One of the first nine games</source>
        <translation>前九个游戏之一</translation>
    </message>
    <message>
        <source>The next control; arrows choose among a row of buttons</source>
        <translation>下一个控件；在一排按钮中用方向键选择</translation>
    </message>
    <message>
        <source>Sort a table by the current column</source>
        <translation>按当前列对表格排序</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Parlor will be in this language when it is next opened.</source>
        <translation>下次启动 Parlor 时将使用此语言。</translation>
    </message>
    <message>
        <source>Model-translated, and not reviewed</source>
        <translation>由模型翻译，未经审校</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>规则与按键(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Parlor</source>
        <translation>关于 Parlor(&amp;A)</translation>
    </message>
    <message>
        <source>This tab has no PDF. File ▸ Export lists what it can write.</source>
        <translation>此标签页没有 PDF。“文件 ▸ 导出”列出了它能写出的格式。</translation>
    </message>
</context>
<context>
    <name>parlor::campus::Adapter</name>
    <message>
        <source>Rolling %L1 times</source>
        <translation>正在掷 %L1 次</translation>
    </message>
</context>
<context>
    <name>parlor::campus::BoardView</name>
    <message>
        <source>Click here or press Space to roll.</source>
        <translation>单击此处或按空格键掷骰。</translation>
    </message>
    <message>
        <source>Exact share of rolls</source>
        <translation>精确停留率</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟值</translation>
    </message>
    <message>
        <source>Cost and rent</source>
        <translation>价格与租金</translation>
    </message>
    <message>
        <source>Income a roll</source>
        <translation>每掷收入</translation>
    </message>
    <message>
        <source>Rolls to pay back</source>
        <translation>回本所需次数</translation>
    </message>
    <message>
        <source>Sent here, exactly</source>
        <translation>被送回（精确值）</translation>
    </message>
    <message>
        <source>Just visiting</source>
        <translation>只是路过</translation>
    </message>
    <message>
        <source>less</source>
        <translation>少</translation>
    </message>
    <message>
        <source>more</source>
        <translation>多</translation>
    </message>
    <message>
        <source>Campus board</source>
        <translation>校园棋盘</translation>
    </message>
    <message>
        <source>the middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>%1, %2, cost %L3, rent %L4</source>
        <comment>a square&apos;s name, group and prices</comment>
        <translation>%1，%2，价格 %L3，租金 %L4</translation>
    </message>
    <message>
        <source>%1, with the token</source>
        <translation>%1，棋子在此</translation>
    </message>
    <message>
        <source>Simulated share of rolls</source>
        <translation>模拟停留率</translation>
    </message>
</context>
<context>
    <name>parlor::campus::CardEditor</name>
    <message>
        <source>Deck</source>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>Contingency</source>
        <translation>突发事件</translation>
    </message>
    <message>
        <source>Campus Mail</source>
        <translation>校园信箱</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡牌</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Stay</source>
        <comment>what a card does to the token</comment>
        <translation>原地不动</translation>
    </message>
    <message>
        <source>Go to a square</source>
        <translation>前往某格</translation>
    </message>
    <message>
        <source>Go Home</source>
        <translation>回家</translation>
    </message>
    <message>
        <source>Next shuttle</source>
        <translation>下一个校车站</translation>
    </message>
    <message>
        <source>Next utility</source>
        <translation>下一处公用设施</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>what a card does to the token</comment>
        <translation>移动</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>张数</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>添加卡牌</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>A new card</source>
        <translation>新卡牌</translation>
    </message>
</context>
<context>
    <name>parlor::campus::InvestmentTable</name>
    <message>
        <source>Table of squares</source>
        <translation>格子表</translation>
    </message>
    <message>
        <source>Table of groups</source>
        <translation>分组表</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确值</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟值</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>停留次数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>租金</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>收入</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>回本</translation>
    </message>
</context>
<context>
    <name>parlor::campus::LandingChart</name>
    <message>
        <source>Chart of landings</source>
        <translation>停留次数图</translation>
    </message>
    <message>
        <source>Landings: %L1
Rent: %L2</source>
        <translation>停留次数：%L1
租金：%L2</translation>
    </message>
    <message>
        <source>Share of rolls</source>
        <translation>停留率</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟值</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>精确概率</translation>
    </message>
</context>
<context>
    <name>parlor::campus::Page</name>
    <message>
        <source>Clear</source>
        <comment>forget the rolls</comment>
        <translation>清零</translation>
    </message>
    <message>
        <source>Use the standard board</source>
        <translation>使用标准棋盘</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Roll a million</source>
        <translation>掷一百万次</translation>
    </message>
    <message>
        <source>100 million</source>
        <translation>一亿次</translation>
    </message>
    <message>
        <source>Stay at Home</source>
        <comment>labels the choice of how long the stay is</comment>
        <translation>在家停留</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>a stay at Home</comment>
        <translation>短</translation>
    </message>
    <message>
        <source>Long</source>
        <comment>a stay at Home</comment>
        <translation>长</translation>
    </message>
    <message>
        <source>Long, roll again</source>
        <translation>长，可再掷</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>精确概率</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟值</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>收入</translation>
    </message>
    <message>
        <source>Edit the square</source>
        <translation>编辑格子</translation>
    </message>
    <message>
        <source>Edit the cards</source>
        <translation>编辑卡牌</translation>
    </message>
    <message>
        <source>Which squares are worth most? A token goes round the campus by two dice. A double rolls again, but the third in a turn sends it Home, as does Go Home. Contingency and Campus Mail cards may move it on.</source>
        <translation>哪些格子最值钱？棋子按两颗骰子的点数绕校园前进。掷出对子可以再掷，但一回合里第三次掷出对子就会被送回家，走到“回家”格也一样。“突发事件”和“校园信箱”的卡牌还可能让它继续移动。</translation>
    </message>
    <message>
        <source>Each roll counts where the token comes to rest. Watch it, or roll millions at once, and compare the landings with the exact odds.</source>
        <translation>每掷一次，就记下棋子最终停在哪里。你可以看着它走，也可以一口气掷上几百万次，再把停留次数与精确概率对比。</translation>
    </message>
    <message>
        <source>With a short stay, a token that was sent Home leaves on its next roll. With a long one it needs a double, and leaves anyway on the third try; &quot;roll again&quot; lets that double roll again.</source>
        <translation>停留设为“短”时，被送回家的棋子下一掷就能离开。设为“长”时须掷出对子，但第三次无论如何都会离开；“可再掷”让这次对子也能再掷一次。</translation>
    </message>
    <message>
        <source>Income is the rent times the chance of landing, for each roll of one other player. Payback is how many such rolls repay the cost. Edit names, prices and cards, and the figures follow.</source>
        <translation>收入等于租金乘以停留概率，按另一位玩家每掷一次计算。回本是指这样掷多少次才能收回成本。修改名称、价格和卡牌，数字会随之更新。</translation>
    </message>
    <message>
        <source>Roll once</source>
        <translation>掷一次</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>选择格子</translation>
    </message>
    <message>
        <source>Change the view</source>
        <translation>切换视图</translation>
    </message>
    <message>
        <source>Run or pause the token</source>
        <translation>让棋子行进或暂停</translation>
    </message>
    <message>
        <source>No rolls yet</source>
        <translation>还没有掷过</translation>
    </message>
    <message>
        <source>The token is at %1</source>
        <translation>棋子在“%1”</translation>
    </message>
    <message>
        <source>Within %L1 points of exact</source>
        <comment>percentage points</comment>
        <translation>与精确值相差不超过 %L1 个百分点</translation>
    </message>
    <message>
        <source>No square earns anything yet. Give them rents under Edit the square.</source>
        <translation>还没有格子有收入。请在“编辑格子”中设置租金。</translation>
    </message>
    <message>
        <source>Odds and income</source>
        <translation>概率与收入</translation>
    </message>
    <message>
        <source>Campus</source>
        <translation>校园</translation>
    </message>
</context>
<context>
    <name>parlor::campus::SquareEditor</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>租金</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Adapter</name>
    <message>
        <source>The game is kept: try again, or pick another opponent.</source>
        <translation>对局已保留：请重试，或另选对手。</translation>
    </message>
</context>
<context>
    <name>parlor::chess::AnalysisView</name>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
</context>
<context>
    <name>parlor::chess::BoardArea</name>
    <message>
        <source>Evaluation</source>
        <translation>局面评估</translation>
    </message>
    <message>
        <source>White&apos;s lead in pawns</source>
        <translation>白方的优势（以兵计）</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错着</translation>
    </message>
</context>
<context>
    <name>parlor::chess::BoardView</name>
    <message>
        <source>promote to knight</source>
        <translation>升变为马</translation>
    </message>
    <message>
        <source>promote to bishop</source>
        <translation>升变为象</translation>
    </message>
    <message>
        <source>promote to rook</source>
        <translation>升变为车</translation>
    </message>
    <message>
        <source>promote to queen</source>
        <translation>升变为后</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a square</comment>
        <translation>空</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>已拿起</translation>
    </message>
    <message>
        <source>possible move</source>
        <translation>可走</translation>
    </message>
    <message>
        <source>in check</source>
        <translation>被将军</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>premove</source>
        <translation>预走</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>已圈出</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>箭头指向 %1</translation>
    </message>
    <message>
        <source>hanging</source>
        <comment>a piece that can be taken for nothing</comment>
        <translation>悬子</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>由%1控制</translation>
    </message>
    <message>
        <source>That does not get the king out of check.</source>
        <translation>这样走不能解将。</translation>
    </message>
    <message>
        <source>That would put the king in check.</source>
        <translation>这样走会让王被将军。</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Coach</name>
    <message>
        <source>Looking for a good move</source>
        <translation>正在寻找好棋</translation>
    </message>
    <message>
        <source>Reviewing the game</source>
        <translation>正在复盘</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>最佳应对下为和棋</translation>
    </message>
    <message>
        <source>%1 has mate in %2</source>
        <translation>%1有 %2 步杀</translation>
    </message>
</context>
<context>
    <name>parlor::chess::CoachControls</name>
    <message>
        <source>Territory</source>
        <translation>领地</translation>
    </message>
    <message>
        <source>Evaluation bar</source>
        <translation>评估条</translation>
    </message>
    <message>
        <source>Threats and hanging pieces</source>
        <translation>威胁与悬子</translation>
    </message>
    <message>
        <source>Let me find the better moves</source>
        <translation>让我自己找更好的着法</translation>
    </message>
    <message>
        <source>Analyse with</source>
        <comment>a choice of engines follows</comment>
        <translation>分析引擎</translation>
    </message>
    <message>
        <source>Engine for analysis</source>
        <translation>用于分析的引擎</translation>
    </message>
    <message>
        <source>Parlor</source>
        <translation>Parlor</translation>
    </message>
    <message>
        <source>UCI engine</source>
        <translation>UCI 引擎</translation>
    </message>
    <message>
        <source>Engines and options…</source>
        <translation>引擎与选项…</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Display</name>
    <message>
        <source>Set up a position</source>
        <translation>摆设局面</translation>
    </message>
    <message>
        <source>Click to place. %1 removes.</source>
        <translation>单击放置，%1移除。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 · accuracy %2%</source>
        <translation>%1 · 准确率 %2%</translation>
    </message>
    <message>
        <source>From a game of yours</source>
        <translation>出自你的对局</translation>
    </message>
    <message>
        <source>The daily puzzle, rated %1</source>
        <translation>每日习题，等级分 %1</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>A puzzle rated %1</source>
        <translation>习题，等级分 %1</translation>
    </message>
    <message>
        <source>Practice, on a puzzle rated %1</source>
        <translation>练习，习题等级分 %1</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>a correct answer</comment>
        <translation>正确</translation>
    </message>
    <message>
        <source>Right. Go on</source>
        <translation>正确，请继续</translation>
    </message>
    <message>
        <source>Find White&apos;s move</source>
        <translation>找出白方的着法</translation>
    </message>
    <message>
        <source>Find Black&apos;s move</source>
        <translation>找出黑方的着法</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>Not the latest position</source>
        <translation>不是最新局面</translation>
    </message>
    <message>
        <source>The engine failed</source>
        <translation>引擎出错</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>In a variation</source>
        <translation>正在变着中</translation>
    </message>
    <message>
        <source>Any move starts a variation</source>
        <translation>走任何一步都会开始变着</translation>
    </message>
    <message>
        <source>Moves left: %1</source>
        <translation>剩余步数：%1</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>%1先走</translation>
    </message>
    <message>
        <source>Check, by %1</source>
        <comment>%1 is a move</comment>
        <translation>%1 将军</translation>
    </message>
    <message>
        <source>After %1</source>
        <comment>%1 is a move</comment>
        <translation>%1 之后</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before the first move</comment>
        <translation>起始局面</translation>
    </message>
</context>
<context>
    <name>parlor::chess::EditorPanel</name>
    <message>
        <source>White to move</source>
        <translation>白方走</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>黑方走</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>标准局面</translation>
    </message>
    <message>
        <source>Play this</source>
        <translation>就下这局</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>parlor::chess::EngineDialog</name>
    <message>
        <source>The engine to play</source>
        <translation>用于对弈的引擎</translation>
    </message>
    <message>
        <source>The engine for analysis</source>
        <translation>用于分析的引擎</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Another program…</source>
        <translation>其他程序…</translation>
    </message>
    <message>
        <source>Choose a UCI engine</source>
        <translation>选择 UCI 引擎</translation>
    </message>
    <message>
        <source>Use this engine</source>
        <translation>使用此引擎</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>No installed engine was found. Choose its program.</source>
        <translation>没有找到已安装的引擎。请选择它的程序文件。</translation>
    </message>
    <message>
        <source>Asking it for its options…</source>
        <translation>正在询问它的选项…</translation>
    </message>
</context>
<context>
    <name>parlor::chess::GameList</name>
    <message>
        <source>Search players, events, dates and openings</source>
        <translation>搜索棋手、赛事、日期和开局</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Open game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>返回棋盘</translation>
    </message>
    <message>
        <source>Learn from my games</source>
        <translation>从我的对局中学习</translation>
    </message>
    <message>
        <source>Finds the mistakes of the player whom most of these games share, and makes puzzles of them</source>
        <translation>找出在这些对局中出场最多的棋手的失误，并把它们做成习题</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>No.</source>
        <comment>a game&apos;s number</comment>
        <translation>编号</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Event</source>
        <comment>a tournament</comment>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>parlor::chess::GamePanel</name>
    <message>
        <source>Play</source>
        <translation>对弈</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>输入着法</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>noun: where a move is typed</comment>
        <translation>着法</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>翻转棋盘</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>最后一步</translation>
    </message>
</context>
<context>
    <name>parlor::chess::NoteControls</name>
    <message>
        <source>Mark the move</source>
        <translation>标注着法</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>妙着</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好着</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>有趣</translation>
    </message>
    <message>
        <source>Dubious</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错着</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>败着</translation>
    </message>
    <message>
        <source>Who is better</source>
        <translation>哪方占优</translation>
    </message>
    <message>
        <source>White wins</source>
        <comment>has a winning position</comment>
        <translation>白方胜势</translation>
    </message>
    <message>
        <source>White, clearly</source>
        <translation>白方大优</translation>
    </message>
    <message>
        <source>White, a little</source>
        <translation>白方稍优</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>neither side is better</comment>
        <translation>均势</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>形势不明</translation>
    </message>
    <message>
        <source>Black, a little</source>
        <translation>黑方稍优</translation>
    </message>
    <message>
        <source>Black, clearly</source>
        <translation>黑方大优</translation>
    </message>
    <message>
        <source>Black wins</source>
        <comment>has a winning position</comment>
        <translation>黑方胜势</translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Delete line</source>
        <translation>删除变着</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>这步棋的注释</translation>
    </message>
    <message>
        <source>Tags</source>
        <comment>of a PGN game</comment>
        <translation>标签</translation>
    </message>
    <message>
        <source>Tag</source>
        <comment>of a PGN game</comment>
        <translation>标签</translation>
    </message>
    <message>
        <source>The tag&apos;s value</source>
        <translation>标签的值</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Page</name>
    <message>
        <source>Set up a position</source>
        <translation>摆设局面</translation>
    </message>
    <message>
        <source>Checkmate the other king. Click a piece and then its square, drag it, or type the move. Small squares and frames mark where the piece in hand may go. To castle, move the king two squares.</source>
        <translation>将杀对方的王。先单击棋子再单击目标格，也可以拖动棋子或输入着法。小方块和方框标出手中棋子能去的格子。要易位，就把王移动两格。</translation>
    </message>
    <message>
        <source>Stalemate, too few pieces to mate, five repetitions and 75 moves without a capture or a pawn move draw at once. After three repetitions or 50 such moves you may claim the draw.</source>
        <translation>逼和、子力不足以将杀、局面重复五次、连续 75 回合没有吃子或动兵，都会立即判和。局面重复三次或这样走了 50 回合后，你可以要求判和。</translation>
    </message>
    <message>
        <source>A side&apos;s territory is the squares that it attacks with more pieces than the other side. The Territory opponent plays to hold the most.</source>
        <translation>一方的领地，是指攻击它的己方棋子多于对方的那些格子。“领地”对手以占据最多格子为目标。</translation>
    </message>
    <message>
        <source>Hint shows a good move and says why. Coach marks threats and analyses as you play. When the game is over, Review game charts it and marks the mistakes.</source>
        <translation>“提示”会给出一步好棋并说明理由。“教练”在你下棋时标出威胁并分析局面。对局结束后，“复盘”会画出走势图并标出失误。</translation>
    </message>
    <message>
        <source>Puzzles sets tactics at your rating or on a theme. The mistakes in your own games come back there too, at growing intervals.</source>
        <translation>“习题”按你的等级分或按主题出战术题。你自己对局中的失误也会在那里重现，间隔越来越长。</translation>
    </message>
    <message>
        <source>Moves that you take back are kept as variations. Open a PGN file to study its games, or paste a FEN to play from its position.</source>
        <translation>悔掉的着法会保留为变着。打开 PGN 文件可以研究其中的对局，粘贴 FEN 可以从该局面开始下。</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>输入着法</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Pick up, put down</source>
        <translation>拿起、放下</translation>
    </message>
    <message>
        <source>Step through moves</source>
        <translation>逐步浏览着法</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>翻转棋盘</translation>
    </message>
    <message>
        <source>First and last move</source>
        <translation>第一步和最后一步</translation>
    </message>
    <message>
        <source>In a study, step through moves. Up or Down gives them to the cursor</source>
        <translation>研究棋谱时逐步浏览着法。按上或下键则改为移动光标</translation>
    </message>
    <message>
        <source>Circle a square, or drag for an arrow</source>
        <translation>圈出格子，或拖出箭头</translation>
    </message>
    <message>
        <source>Choose what a pawn becomes</source>
        <translation>选择兵升变成什么</translation>
    </message>
    <message>
        <source>Put the piece back</source>
        <translation>放回棋子</translation>
    </message>
    <message>
        <source>In Set up, place a white or a black piece</source>
        <translation>摆棋时放置白子或黑子</translation>
    </message>
    <message>
        <source>In Set up, empty the square</source>
        <translation>摆棋时清空该格</translation>
    </message>
    <message>
        <source>Copy the position as &amp;FEN</source>
        <translation>将局面复制为 FEN(&amp;F)</translation>
    </message>
    <message>
        <source>Copied as FEN.</source>
        <translation>已复制为 FEN。</translation>
    </message>
    <message>
        <source>Copy the game as P&amp;GN</source>
        <translation>将对局复制为 PGN(&amp;G)</translation>
    </message>
    <message>
        <source>Copied as PGN.</source>
        <translation>已复制为 PGN。</translation>
    </message>
    <message>
        <source>Place the chosen piece</source>
        <translation>放置所选棋子</translation>
    </message>
    <message>
        <source>Place a white piece</source>
        <translation>放置白子</translation>
    </message>
    <message>
        <source>Place a black piece</source>
        <translation>放置黑子</translation>
    </message>
    <message>
        <source>Empty the square</source>
        <translation>清空该格</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>返回棋盘</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择对局</translation>
    </message>
    <message>
        <source>Double-click one to study it</source>
        <translation>双击一局即可研究</translation>
    </message>
    <message>
        <source>This position can be played.</source>
        <translation>这个局面可以下。</translation>
    </message>
    <message>
        <source>Game as PGN</source>
        <translation>对局（PGN）</translation>
    </message>
    <message>
        <source>Position as text</source>
        <translation>局面（文本）</translation>
    </message>
    <message>
        <source>Position as FEN</source>
        <translation>局面（FEN）</translation>
    </message>
    <message>
        <source>All the games of the list as PGN</source>
        <translation>列表中的全部对局（PGN）</translation>
    </message>
    <message>
        <source>Reading the games</source>
        <translation>正在读取对局</translation>
    </message>
    <message>
        <source>Games that cannot be read: %1. The list marks them.</source>
        <translation>有 %1 局无法读取，已在列表中标出。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>Territory, level %1</source>
        <translation>领地，%1 级</translation>
    </message>
    <message>
        <source>About %1</source>
        <comment>a rating</comment>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Chess960</translation>
    </message>
    <message>
        <source>End games</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>Other engine</source>
        <translation>其他引擎</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>国际象棋</translation>
    </message>
</context>
<context>
    <name>parlor::chess::PgnFile</name>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Saved to %1. Games in it: %L2.</source>
        <translation>已保存到 %1，其中有 %L2 局。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so it stays as it is. Your version is saved as %2.</source>
        <translation>%1 打开后在磁盘上被改动过，所以保持原样。你的版本已另存为 %2。</translation>
    </message>
</context>
<context>
    <name>parlor::chess::PlayControls</name>
    <message>
        <source>%1 min + %2 s</source>
        <translation>%1 分 + %2 秒</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Offer draw</source>
        <translation>提和</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Review game</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里下</translation>
    </message>
    <message>
        <source>Games in the file</source>
        <translation>文件中的对局</translation>
    </message>
    <message>
        <source>Claim draw</source>
        <translation>要求判和</translation>
    </message>
    <message>
        <source>Accept draw</source>
        <translation>同意和棋</translation>
    </message>
    <message>
        <source>This takes effect with the next game.</source>
        <translation>这将从下一局起生效。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>领地</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>UCI engine</source>
        <translation>UCI 引擎</translation>
    </message>
    <message>
        <source>Engine…</source>
        <translation>引擎…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Your match</source>
        <comment>an opponent as strong as you</comment>
        <translation>与你相当</translation>
    </message>
    <message>
        <source>About %1</source>
        <comment>%1 is a rating</comment>
        <translation>约 %1 分</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>Level %1, full strength</source>
        <translation>%1 级，全力</translation>
    </message>
    <message>
        <source>Level %1, about %2</source>
        <translation>%1 级，约 %2 分</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>White or Black</comment>
        <translation>执子</translation>
    </message>
    <message>
        <source>Play White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>Play Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>棋钟</translation>
    </message>
    <message>
        <source>Another clock…</source>
        <translation>其他时限…</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>每步加秒</translation>
    </message>
    <message>
        <source>Set the clock</source>
        <translation>设置棋钟</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>End games</source>
        <translation>残局</translation>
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
        <translation>Chess960：每开新局都会打乱底线棋子</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>摆棋…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一处</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>上一处失误</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一处失误</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>Show better</source>
        <translation>查看好棋</translation>
    </message>
</context>
<context>
    <name>parlor::chess::PlayerBar</name>
    <message>
        <source>Territory %1</source>
        <translation>领地 %1</translation>
    </message>
</context>
<context>
    <name>parlor::chess::PuzzleControls</name>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>显示着法</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>你的失误</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>today&apos;s puzzle</comment>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>What goes wrong most</source>
        <translation>最常犯的错</translation>
    </message>
    <message>
        <source>Puzzles from</source>
        <translation>习题来源</translation>
    </message>
    <message>
        <source>Your mistakes (%1)</source>
        <translation>你的失误（%1）</translation>
    </message>
    <message>
        <source>Rated</source>
        <comment>puzzles of any theme that count for your rating</comment>
        <translation>计分</translation>
    </message>
    <message>
        <source>Parlor&apos;s puzzles</source>
        <translation>Parlor 的习题</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>粘贴的习题</translation>
    </message>
</context>
<context>
    <name>parlor::chess::ReviewGuide</name>
    <message>
        <source>The game went %1. Find a better move.</source>
        <translation>实战走的是 %1。请找出更好的着法。</translation>
    </message>
    <message>
        <source>Weighing your move</source>
        <translation>正在评估你的着法</translation>
    </message>
</context>
<context>
    <name>parlor::chess::ScoreSheet</name>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before the first move</comment>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>还没有着法</translation>
    </message>
</context>
<context>
    <name>parlor::chess::Tutor</name>
    <message>
        <source>Reading the puzzles</source>
        <translation>正在读取习题</translation>
    </message>
    <message>
        <source>Puzzles in the file: %L1.</source>
        <translation>文件中有 %L1 道习题。</translation>
    </message>
    <message>
        <source>Each time it is opened, %L1 of them are drawn to choose from.</source>
        <translation>每次打开时，会从中抽取 %L1 道供选用。</translation>
    </message>
    <message>
        <source>Rows that cannot be read: %L1.</source>
        <translation>有 %L1 行无法读取。</translation>
    </message>
    <message>
        <source>There is no puzzle on that theme.</source>
        <translation>没有该主题的习题。</translation>
    </message>
    <message>
        <source>The mistakes in your finished games come back here as puzzles. For games that you played elsewhere, open their PGN file and choose Learn from my games.</source>
        <translation>你已下完的对局中的失误会在这里变成习题。对于在别处下的棋，请打开其 PGN 文件，再选择“从我的对局中学习”。</translation>
    </message>
    <message>
        <source>None of your mistakes is due today.</source>
        <translation>今天没有需要复习的失误。</translation>
    </message>
    <message>
        <source>Looking for your mistakes</source>
        <translation>正在查找你的失误</translation>
    </message>
    <message>
        <source>Games of %1 reviewed: %2.</source>
        <translation>已复盘 %1 的 %2 局棋。</translation>
    </message>
    <message>
        <source>At most %L1 are kept as puzzles at a time.</source>
        <translation>同时最多保留 %L1 处作为习题。</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Adapter</name>
    <message>
        <source>Working out the odds</source>
        <translation>正在计算概率</translation>
    </message>
</context>
<context>
    <name>parlor::dice::DiceField</name>
    <message>
        <source>Dice to roll</source>
        <translation>要掷的骰子</translation>
    </message>
    <message>
        <source>Notations differ on this. Which do you mean? Parlor will remember, and Game ▸ Notation changes it.</source>
        <translation>各种记法对此理解不同。你指的是哪一种？Parlor 会记住你的选择，可在“游戏 ▸ 记法”中更改。</translation>
    </message>
</context>
<context>
    <name>parlor::dice::FairnessBox</name>
    <message>
        <source>Sides</source>
        <comment>how many faces the die has</comment>
        <translation>面数</translation>
    </message>
    <message>
        <source>Rolls of the real die</source>
        <translation>实物骰子的掷骰结果</translation>
    </message>
    <message>
        <source>Type or paste its rolls: 3 6 1 4 …</source>
        <translation>输入或粘贴点数：3 6 1 4 …</translation>
    </message>
    <message>
        <source>The rolls</source>
        <translation>掷骰结果</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Rolls: %L1. Chi-square %L2, p = %L3.</source>
        <translation>共掷 %L1 次。卡方 %L2，p = %L3。</translation>
    </message>
</context>
<context>
    <name>parlor::dice::OddsView</name>
    <message>
        <source>Exactly</source>
        <translation>恰好</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Chart of totals</source>
        <translation>总点数图</translation>
    </message>
    <message>
        <source>Table of totals</source>
        <translation>总点数表</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总点数</translation>
    </message>
    <message>
        <source>Share of rolls</source>
        <translation>所占比例</translation>
    </message>
    <message>
        <source>Rolled</source>
        <comment>the share of rolls that gave a total</comment>
        <translation>实际掷出</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>精确概率</translation>
    </message>
    <message>
        <source>Rolls</source>
        <comment>how many gave a total</comment>
        <translation>次数</translation>
    </message>
    <message>
        <source>%1
exactly</source>
        <translation>%1
恰好</translation>
    </message>
    <message>
        <source>%1
at least</source>
        <translation>%1
至少</translation>
    </message>
    <message>
        <source>%1
at most</source>
        <translation>%1
至多</translation>
    </message>
    <message>
        <source>Totals and odds</source>
        <translation>总点数与概率</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Page</name>
    <message>
        <source>Clear the count</source>
        <translation>清空统计</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>verb</comment>
        <translation>掷骰</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>两颗骰子</translation>
    </message>
    <message>
        <source>× 100</source>
        <translation>× 100</translation>
    </message>
    <message>
        <source>× 10,000</source>
        <translation>× 1 万</translation>
    </message>
    <message>
        <source>× million</source>
        <translation>× 100 万</translation>
    </message>
    <message>
        <source>Exact mean</source>
        <translation>精确均值</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Is my die fair?</source>
        <translation>我的骰子公平吗？</translation>
    </message>
    <message>
        <source>Ask where they differ</source>
        <translation>有分歧时询问</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>记法</translation>
    </message>
    <message>
        <source>Roll two dice, or type any others. The bars show what you have rolled, and the line the exact odds.</source>
        <translation>掷两颗骰子，或输入任何别的骰子。柱形是你掷出的结果，折线是精确概率。</translation>
    </message>
    <message>
        <source>3d6+2 is three six-sided dice plus two. d% has a hundred sides, and 4dF are Fudge dice. Join dice and numbers with +, -, * and /, which rounds down, and with brackets.</source>
        <translation>3d6+2 表示三颗六面骰再加二。d% 有一百个面，4dF 是 Fudge 骰。骰子和数字可以用 +、-、*、/（向下取整）和括号连接。</translation>
    </message>
    <message>
        <source>After the dice, in this order: r1 rerolls ones until they go, and ro&lt;=2 rerolls ones and twos once; ! adds another die for each top face, and !! adds it to the same die; kh3 and kl1 keep the highest or lowest, and dh1 and dl1 drop them; &gt;=8 counts the dice that reach 8.</source>
        <translation>骰子后面依次可写：r1 把 1 点重掷到不再出现，ro&lt;=2 把 1 点和 2 点重掷一次；! 每掷出最大点数就加掷一颗，!! 则累加到同一颗骰子上；kh3 和 kl1 保留最高或最低的，dh1 和 dl1 则将其舍弃；&gt;=8 数出达到 8 点的骰子有几颗。</translation>
    </message>
    <message>
        <source>A total can be compared: 1d20+5&gt;=15 is 1 or 0. Name a roll to use it twice, as in @a=1d20; (@a+5&gt;=15)*1d8+(@a=20)*1d8. 6x4d6kh3 is six rolls, and 2d6[fire] has a total of its own.</source>
        <translation>总点数可以比较：1d20+5&gt;=15 得 1 或 0。给一次投掷命名就能用它两次，如 @a=1d20; (@a+5&gt;=15)*1d8+(@a=20)*1d8。6x4d6kh3 表示掷六遍，2d6[火焰] 会单独计算总点数。</translation>
    </message>
    <message>
        <source>Program runs AnyDice&apos;s language. Start from one of the examples.</source>
        <translation>“程序”可运行 AnyDice 的语言。不妨从示例入手。</translation>
    </message>
    <message>
        <source>To compare odds, open Compare, keep one expression on the chart, and type another.</source>
        <translation>要比较概率，请展开“比较”，把一个表达式留在图上，再输入另一个。</translation>
    </message>
    <message>
        <source>Type other dice</source>
        <translation>输入别的骰子</translation>
    </message>
    <message>
        <source>Roll 100, 10,000, a million</source>
        <translation>掷一百、一万、一百万次</translation>
    </message>
    <message>
        <source>Roll two dice</source>
        <translation>掷两颗骰子</translation>
    </message>
    <message>
        <source>Leave the text; stop rolling</source>
        <translation>离开文本框；停止掷骰</translation>
    </message>
    <message>
        <source>Read the chart, once it has the focus</source>
        <translation>图表获得焦点后读取数值</translation>
    </message>
    <message>
        <source>New program</source>
        <translation>新程序</translation>
    </message>
    <message>
        <source>Run at once</source>
        <translation>立即运行</translation>
    </message>
    <message>
        <source>Ready to roll</source>
        <translation>可以掷了</translation>
    </message>
    <message>
        <source>Rolled %1 times</source>
        <translation>掷了 %1 次</translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <comment>%1 is the total</comment>
        <translation>掷出 %1</translation>
    </message>
    <message>
        <source>No rolls yet</source>
        <translation>还没有掷过</translation>
    </message>
</context>
<context>
    <name>parlor::dice::ProgramEditor</name>
    <message>
        <source>Program text</source>
        <translation>程序文本</translation>
    </message>
</context>
<context>
    <name>parlor::dice::ProgramView</name>
    <message>
        <source>Roll this output</source>
        <translation>掷这个输出</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>选择一个</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Running the program</source>
        <translation>正在运行程序</translation>
    </message>
    <message>
        <source>%1
mean %2, deviation %3</source>
        <translation>%1
均值 %2，标准差 %3</translation>
    </message>
    <message>
        <source>%1 has no outcomes.</source>
        <translation>%1 没有任何结果。</translation>
    </message>
    <message>
        <source>%1: rolled %2.</source>
        <translation>%1：掷出 %2。</translation>
    </message>
</context>
<context>
    <name>parlor::dice::RollButtons</name>
    <message>
        <source>Start the roll afresh</source>
        <translation>重新选骰子</translation>
    </message>
    <message>
        <source>d%1</source>
        <comment>a die with %1 sides</comment>
        <translation>d%1</translation>
    </message>
    <message>
        <source>Add a d%1</source>
        <translation>加一颗 d%1</translation>
    </message>
    <message>
        <source>Subtract one</source>
        <translation>减一</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>加一</translation>
    </message>
    <message>
        <source>Adv</source>
        <comment>short for Advantage</comment>
        <translation>优势</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>优势</translation>
    </message>
    <message>
        <source>Dis</source>
        <comment>short for Disadvantage</comment>
        <translation>劣势</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>劣势</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Shelves</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Keep on the chart</source>
        <translation>留在图上</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Click a roll to make it again.</source>
        <translation>单击一条记录即可再掷。</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Name of the favourite</source>
        <translation>收藏的名称</translation>
    </message>
    <message>
        <source>Name these dice</source>
        <translation>给这些骰子起名</translation>
    </message>
    <message>
        <source>Remove the selected favourite</source>
        <translation>移除所选收藏</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>加入收藏</translation>
    </message>
    <message>
        <source>Named values</source>
        <translation>命名数值</translation>
    </message>
    <message>
        <source>Names and their values</source>
        <translation>名称及其数值</translation>
    </message>
    <message>
        <source>str = 3, prof = 2</source>
        <translation>str = 3, prof = 2</translation>
    </message>
    <message>
        <source>Use one in any roll or favourite: 1d20+@str.</source>
        <translation>可用于任何投掷或收藏：1d20+@str。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Take off the chart</source>
        <translation>从图上移除</translation>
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
        <translation>%1，%2 次
最后一次 %3</translation>
    </message>
</context>
<context>
    <name>parlor::dice::Tray</name>
    <message>
        <source>Dice tray</source>
        <translation>骰盘</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a total and its label: 7 fire</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Not rolled yet</source>
        <translation>还没有掷</translation>
    </message>
    <message>
        <source>%1: total %2</source>
        <translation>%1：总点数 %2</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已舍弃</translation>
    </message>
    <message>
        <source>rerolled</source>
        <translation>已重掷</translation>
    </message>
    <message>
        <source>success</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>大成功</translation>
    </message>
    <message>
        <source>fumble</source>
        <translation>大失败</translation>
    </message>
    <message>
        <source>counts %1</source>
        <comment>a die counts as the value %1</comment>
        <translation>计为 %1</translation>
    </message>
    <message>
        <source>explodes</source>
        <translation>爆骰</translation>
    </message>
    <message>
        <source>Click here or press Space to roll</source>
        <translation>单击此处或按空格键掷骰</translation>
    </message>
</context>
<context>
    <name>parlor::hashmap::Board</name>
    <message>
        <source>Hash</source>
        <comment>the step that works out the hash</comment>
        <translation>求哈希</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>扩容</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>挂接</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>摘除</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Recolour</source>
        <translation>变色</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Earlier buckets</source>
        <translation>前面的桶</translation>
    </message>
    <message>
        <source>Later buckets</source>
        <translation>后面的桶</translation>
    </message>
    <message>
        <source>Tallest tree</source>
        <translation>最高的树</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Insert, find or delete a key to see the steps</source>
        <translation>插入、查找或删除一个键，即可看到各个步骤</translation>
    </message>
    <message>
        <source>Two rules keep each tree shallow: no red key has a red child, and every way down passes the same number of black keys.</source>
        <translation>两条规则让每棵树都长不高：红色的键不能有红色子节点；每条向下的路径经过的黑色键一样多。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1/%2 步：%3</translation>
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
        <translation>桶</translation>
    </message>
    <message>
        <source>keys: %1</source>
        <translation>%1 个键</translation>
    </message>
    <message>
        <source>bucket %1</source>
        <translation>桶 %1</translation>
    </message>
</context>
<context>
    <name>parlor::hashmap::Page</name>
    <message>
        <source>Clear</source>
        <comment>empty the map</comment>
        <translation>清空</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>它的值</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Type a key</source>
        <translation>输入一个键</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>加一个词</translation>
    </message>
    <message>
        <source>Add ten</source>
        <translation>加十个</translation>
    </message>
    <message>
        <source>Hash</source>
        <comment>the hash function</comment>
        <translation>哈希函数</translation>
    </message>
    <message>
        <source>lookup3</source>
        <translation>lookup3</translation>
    </message>
    <message>
        <source>Byte sum (weak)</source>
        <translation>字节和（弱）</translation>
    </message>
    <message>
        <source>First byte (weak)</source>
        <translation>首字节（弱）</translation>
    </message>
    <message>
        <source>Length (weak)</source>
        <translation>长度（弱）</translation>
    </message>
    <message>
        <source>Always 0 (worst)</source>
        <translation>恒为 0（最差）</translation>
    </message>
    <message>
        <source>k mod m (numbers)</source>
        <translation>k mod m（数字）</translation>
    </message>
    <message>
        <source>m</source>
        <comment>the m of k mod m</comment>
        <translation>m</translation>
    </message>
    <message>
        <source>Buckets in use</source>
        <translation>已用的桶</translation>
    </message>
    <message>
        <source>Most keys in a bucket</source>
        <translation>单桶最多键数</translation>
    </message>
    <message>
        <source>Levels of the tallest tree</source>
        <translation>最高的树的层数</translation>
    </message>
    <message>
        <source>Comparisons to find a key</source>
        <translation>查找所需比较次数</translation>
    </message>
    <message>
        <source>Files and capacity</source>
        <translation>文件与容量</translation>
    </message>
    <message>
        <source>Load keys…</source>
        <translation>载入键…</translation>
    </message>
    <message>
        <source>Load keys, one a line</source>
        <translation>载入键，每行一个</translation>
    </message>
    <message>
        <source>Room for</source>
        <comment>labels a number of keys</comment>
        <translation>容量</translation>
    </message>
    <message>
        <source>Reserve</source>
        <comment>a verb: make room</comment>
        <translation>预留</translation>
    </message>
    <message>
        <source>A key&apos;s hash picks its bucket, and each bucket is a red-black tree. Insert, find or delete a key to watch every comparison, rotation and recolouring, with its reason.</source>
        <translation>键的哈希值决定它进哪个桶，每个桶都是一棵红黑树。插入、查找或删除一个键，就能看到每一次比较、旋转和变色及其原因。</translation>
    </message>
    <message>
        <source>lookup3 spreads keys so well that few trees have more than two. Choose a weak hash to crowd them: even with every key in one bucket, the tree&apos;s height grows only with the logarithm of their number.</source>
        <translation>lookup3 把键分得很散，很少有树超过两个键。选一个弱哈希函数让它们挤在一起看看：即使所有键都在同一个桶里，树高也只随键数的对数增长。</translation>
    </message>
    <message>
        <source>Open or paste text to load one key a line, with its value after a tab. With k mod m, type a whole list of numbers at once. Clear empties the map. Changing the hash places the same keys again, and starts Undo afresh.</source>
        <translation>打开或粘贴文本即可载入，每行一个键，值写在制表符之后。使用 k mod m 时，可以一次输入一整串数字。“清空”会清空整个表。更换哈希函数会重新放置现有的键，撤销记录也从头开始。</translation>
    </message>
    <message>
        <source>Insert the typed key</source>
        <translation>插入输入的键</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>查找它</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除它</translation>
    </message>
    <message>
        <source>Step back and on</source>
        <translation>后退或前进一步</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a bucket; in the tree, go to a child or the parent</source>
        <translation>选择桶；在树中转到子节点或父节点</translation>
    </message>
    <message>
        <source>In the tree, delete the chosen key</source>
        <translation>在树中删除所选的键</translation>
    </message>
    <message>
        <source>Type a key first, or click one in the tree.</source>
        <translation>请先输入一个键，或在树中单击一个。</translation>
    </message>
    <message>
        <source>Placing the keys</source>
        <translation>正在放置键</translation>
    </message>
    <message>
        <source>Keys loaded: %1. Repeats left out: %2.</source>
        <translation>已载入 %1 个键，略去 %2 个重复的。</translation>
    </message>
    <message>
        <source>Reading the keys</source>
        <translation>正在读取键</translation>
    </message>
    <message>
        <source>Hash map</source>
        <translation>哈希表</translation>
    </message>
</context>
<context>
    <name>parlor::hashmap::TreeView</name>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Bucket %1</source>
        <translation>桶 %1</translation>
    </message>
    <message>
        <source>%1: %2, on level %3, hash %4</source>
        <comment>%1 is a key and %2 its colour</comment>
        <translation>%1：%2，第 %3 层，哈希值 %4</translation>
    </message>
    <message>
        <source>red</source>
        <comment>a node&apos;s colour</comment>
        <translation>红色</translation>
    </message>
    <message>
        <source>black</source>
        <comment>a node&apos;s colour</comment>
        <translation>黑色</translation>
    </message>
    <message>
        <source>This bucket is empty.</source>
        <translation>这个桶是空的。</translation>
    </message>
    <message>
        <source>↑ Levels above: %1</source>
        <translation>↑ 上方还有 %1 层</translation>
    </message>
</context>
<context>
    <name>parlor::knight::Building</name>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>巡游</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a kind of tour</comment>
        <translation>开放</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>a kind of tour</comment>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Start row</source>
        <translation>起始行</translation>
    </message>
    <message>
        <source>Start column</source>
        <translation>起始列</translation>
    </message>
    <message>
        <source>Count all tours</source>
        <translation>统计全部巡游</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Look at a square</source>
        <translation>查看格子</translation>
    </message>
    <message>
        <source>Zoom in, out, or to fit</source>
        <translation>放大、缩小或适应窗口</translation>
    </message>
    <message>
        <source>Building the tour</source>
        <translation>正在构造巡游</translation>
    </message>
    <message>
        <source>No such tour</source>
        <translation>没有这样的巡游</translation>
    </message>
    <message>
        <source>Part of a tour</source>
        <translation>巡游的一部分</translation>
    </message>
    <message>
        <source>A closed tour</source>
        <translation>一条闭合巡游</translation>
    </message>
    <message>
        <source>A tour</source>
        <translation>一条巡游</translation>
    </message>
    <message>
        <source>Counting tours</source>
        <translation>正在统计巡游</translation>
    </message>
    <message>
        <source>Closed tours on this board: %L1. Each counts once, whatever its start and direction.</source>
        <translation>这个棋盘有 %L1 条闭合巡游。不论起点和方向，每条只算一次。</translation>
    </message>
    <message>
        <source>Tours on this board: %L1, from every start and in both directions.</source>
        <translation>这个棋盘有 %L1 条巡游，包括所有起点和正反两个方向。</translation>
    </message>
    <message>
        <source>Numbered board</source>
        <translation>带编号的棋盘</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置列表</translation>
    </message>
</context>
<context>
    <name>parlor::knight::LargeView</name>
    <message>
        <source>Built tour</source>
        <translation>构造出的巡游</translation>
    </message>
    <message>
        <source>free</source>
        <translation>未走过</translation>
    </message>
    <message>
        <source>square %L1</source>
        <translation>第 %L1 格</translation>
    </message>
</context>
<context>
    <name>parlor::knight::Page</name>
    <message>
        <source>Play</source>
        <translation>游玩</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构造</translation>
    </message>
    <message>
        <source>Visit every square once with a knight, which moves two squares one way and one across. Start anywhere. A closed tour must also end one move from its start.</source>
        <translation>让骑士（国际象棋的马）把每一格恰好走一次。它每步朝一个方向走两格，再横向走一格。起点任选。闭合巡游还要求终点与起点只差一步。</translation>
    </message>
    <message>
        <source>Rings mark the squares within reach, and each free square shows how many moves lead on from it. Going to the lowest number is Warnsdorff&apos;s rule, and nearly always works. Click a visited square to go back to it.</source>
        <translation>圆环标出能到的格子，每个未走过的格子都显示它有几条出路。总往数字最小的格子走，就是 Warnsdorff 法则，几乎总能成功。单击走过的格子可以退回那里。</translation>
    </message>
    <message>
        <source>Watch shows that rule and three others at work, and Trials charts how often each succeeds. Build makes a tour of any board up to 1000×1000 or says why there is none, and counts the tours of small boards.</source>
        <translation>“演示”展示这条法则和另外三条法则如何运作，“试验”用图表显示各自的成功率。“构造”能为最大 1000×1000 的任意棋盘生成巡游，或说明为何不存在，还能统计小棋盘的巡游数。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>选择格子</translation>
    </message>
    <message>
        <source>Next one in reach</source>
        <translation>下一个能到的格子</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>走过去</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>退一步</translation>
    </message>
    <message>
        <source>In Build, zoom in, out, or to fit</source>
        <translation>在“构造”中放大、缩小或适应窗口</translation>
    </message>
    <message>
        <source>Finish from here</source>
        <translation>从这里走完</translation>
    </message>
    <message>
        <source>Searching for a tour</source>
        <translation>正在搜索巡游</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>巡游</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a kind of tour</comment>
        <translation>开放</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>a kind of tour</comment>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Count onward moves</source>
        <translation>显示出路数</translation>
    </message>
    <message>
        <source>Warn of dead ends</source>
        <translation>死路提醒</translation>
    </message>
    <message>
        <source>Reading the tour</source>
        <translation>正在读取巡游</translation>
    </message>
    <message>
        <source>The knight cannot jump there. Rings mark the squares within reach.</source>
        <translation>骑士跳不到那里。圆环标出了能到的格子。</translation>
    </message>
    <message>
        <source>Pick a start</source>
        <translation>选择起点</translation>
    </message>
    <message>
        <source>Tour complete</source>
        <translation>巡游完成</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>Every square is visited, and the tour is closed: one more move leads home.</source>
        <translation>每一格都走过了，而且巡游是闭合的：再走一步就回到起点。</translation>
    </message>
    <message>
        <source>Every square is visited.</source>
        <translation>每一格都走过了。</translation>
    </message>
    <message>
        <source>closed</source>
        <comment>a kind of tour, in a level&apos;s name</comment>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>骑士巡游</translation>
    </message>
</context>
<context>
    <name>parlor::knight::Trials</name>
    <message>
        <source>Tours</source>
        <translation>巡游次数</translation>
    </message>
    <message>
        <source>Smallest side</source>
        <translation>最小边长</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>最大边长</translation>
    </message>
    <message>
        <source>Look-ahead depth</source>
        <translation>前瞻深度</translation>
    </message>
    <message>
        <source>Run trials</source>
        <translation>运行试验</translation>
    </message>
    <message>
        <source>Each tour starts on a random square. On an odd board, nearly half of them have no tour.</source>
        <translation>每次巡游都从随机的一格出发。在奇数边长的棋盘上，近一半的起点没有巡游。</translation>
    </message>
    <message>
        <source>Success rates</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Success rates as a table</source>
        <translation>成功率表格</translation>
    </message>
    <message>
        <source>Read the chart</source>
        <translation>读取图表</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a rule&apos;s name and a board&apos;s size</comment>
        <translation>%1，%2 棋盘</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Tours completed</source>
        <translation>巡游完成率</translation>
    </message>
    <message>
        <source>Run the trials to see how often each rule completes a tour.</source>
        <translation>运行试验，看看每条法则完成巡游的比例有多高。</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>parlor::knight::View</name>
    <message>
        <source>knight, square %1</source>
        <translation>骑士，第 %1 格</translation>
    </message>
    <message>
        <source>square %1</source>
        <translation>第 %1 格</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>可到达</translation>
    </message>
    <message>
        <source>free</source>
        <translation>未走过</translation>
    </message>
    <message>
        <source>%1, onward moves: %2</source>
        <translation>%1，%2 条出路</translation>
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
        <translation>前瞻</translation>
    </message>
    <message>
        <source>Roth</source>
        <translation>Roth</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>法则</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Walk board</source>
        <translation>演示棋盘</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>选择格子</translation>
    </message>
    <message>
        <source>Run from there</source>
        <translation>从那里运行</translation>
    </message>
    <message>
        <source>Measured on this board, in %L1 walks from random squares: %L2% finish at this depth, and %L3% with no look-ahead.</source>
        <translation>在这个棋盘上从随机起点实测 %L1 次：此深度下有 %L2% 走完，不前瞻则为 %L3%。</translation>
    </message>
    <message>
        <source>Tour complete</source>
        <translation>巡游完成</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>无路可走</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::BoardView</name>
    <message>
        <source>Mastermind board</source>
        <translation>珠玑妙算棋盘</translation>
    </message>
    <message>
        <source>the code</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation>第 %1 次猜测</translation>
    </message>
    <message>
        <source>%1, peg %2</source>
        <translation>%1，第 %2 位</translation>
    </message>
    <message>
        <source>no feedback</source>
        <translation>无反馈</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的密码</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Type digits only. That cost you no try.</source>
        <translation>只能输入数字。这次不计入次数。</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Black</source>
        <comment>pegs of feedback</comment>
        <translation>黑钉</translation>
    </message>
    <message>
        <source>White</source>
        <comment>pegs of feedback</comment>
        <translation>白钉</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb, on a button</comment>
        <translation>回答</translation>
    </message>
    <message>
        <source>Guess</source>
        <comment>a verb, on a button</comment>
        <translation>猜</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::Page</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Coach me</source>
        <translation>教练指导</translation>
    </message>
    <message>
        <source>Counts the codes that remain, and says when a guess went against earlier feedback</source>
        <translation>统计还剩多少可能的密码，并在猜测与先前的反馈矛盾时提醒你</translation>
    </message>
    <message>
        <source>Check me</source>
        <translation>帮我核对</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的密码</translation>
    </message>
    <message>
        <source>Finds a wrong answer of yours. The computer never uses it to guess.</source>
        <translation>找出你答错的地方。电脑绝不会拿它来猜。</translation>
    </message>
    <message>
        <source>Break the hidden code. Each guess earns a black peg for every right digit in the right place, and a white peg for every right digit elsewhere. A digit earns only as many pegs as the code has copies of it.</source>
        <translation>破解隐藏的密码。每次猜测中，数字和位置都对的得一枚黑钉，数字对而位置不对的得一枚白钉。某个数字在密码中出现几次，就最多得几枚钉。</translation>
    </message>
    <message>
        <source>Type a guess, or click the pegs beside the board. Clicking a peg of an earlier guess copies it.</source>
        <translation>输入猜测，或单击棋盘旁的彩钉。单击先前猜测中的彩钉可以复制它。</translation>
    </message>
    <message>
        <source>The coach counts the codes that still fit, and says when a guess went against earlier feedback. Hint checks the guess that you have entered, and fills in the best one.</source>
        <translation>教练会统计仍然符合的密码，并在猜测与先前的反馈矛盾时提醒你。“提示”会检查你已输入的猜测，并填入最佳的一个。</translation>
    </message>
    <message>
        <source>When the computer guesses, think of a code and answer with its black and white pegs. It says so if an answer cannot be right; type your code under Check me to find the slip.</source>
        <translation>轮到电脑猜时，你想好一个密码，用黑钉和白钉的数目回答它。回答不可能成立时它会指出来；在“帮我核对”中输入你的密码，就能找到错在哪里。</translation>
    </message>
    <message>
        <source>Place a peg</source>
        <translation>放一枚彩钉</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a peg</source>
        <translation>选择彩钉</translation>
    </message>
    <message>
        <source>Copy a peg of an earlier guess</source>
        <translation>复制先前猜测中的彩钉</translation>
    </message>
    <message>
        <source>Clear the guess</source>
        <translation>清除猜测</translation>
    </message>
    <message>
        <source>Answer the computer: 2 black, 1 white</source>
        <translation>回答电脑：2 黑 1 白</translation>
    </message>
    <message>
        <source>Black pegs, then white</source>
        <translation>先黑钉，后白钉</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb</comment>
        <translation>回答</translation>
    </message>
    <message>
        <source>Broken in %1</source>
        <comment>the code was broken in %1 guesses</comment>
        <translation>%1 次破解</translation>
    </message>
    <message>
        <source>The code was %1</source>
        <translation>密码是 %1</translation>
    </message>
    <message>
        <source>Out of tries</source>
        <translation>次数用尽</translation>
    </message>
    <message>
        <source>Your code held</source>
        <comment>the computer did not break it</comment>
        <translation>你的密码守住了</translation>
    </message>
    <message>
        <source>Guess %1 of %2</source>
        <translation>第 %1/%2 次猜测</translation>
    </message>
    <message>
        <source>The computer guesses %1</source>
        <translation>电脑猜 %1</translation>
    </message>
    <message>
        <source>Think of a code, and answer each guess with its black and white pegs.</source>
        <translation>想好一个密码，用黑钉和白钉的数目回答每次猜测。</translation>
    </message>
    <message>
        <source>The computer broke your code on guess %1.</source>
        <translation>电脑在第 %1 次破解了你的密码。</translation>
    </message>
    <message>
        <source>The computer ran out of tries.</source>
        <translation>电脑的次数用尽了。</translation>
    </message>
    <message>
        <source>That guess could not have won. %1</source>
        <translation>这次猜测不可能猜中。%1</translation>
    </message>
    <message>
        <source>You broke the code on guess %1.</source>
        <translation>你在第 %1 次破解了密码。</translation>
    </message>
    <message>
        <source>No tries are left. The code was %1.</source>
        <translation>次数用尽了。密码是 %1。</translation>
    </message>
    <message>
        <source>A game with hints or Undo stays out of the scores.</source>
        <translation>用过提示或撤销的对局不计入成绩。</translation>
    </message>
    <message>
        <source>Only a newly dealt code enters the scores.</source>
        <translation>只有新生成的密码才计入成绩。</translation>
    </message>
    <message>
        <source>Undo takes answers back.</source>
        <translation>“撤销”可以收回回答。</translation>
    </message>
    <message>
        <source>Your answers so far fit that code.</source>
        <translation>你到目前为止的回答都符合这个密码。</translation>
    </message>
    <message>
        <source>This guess earns %1.</source>
        <translation>这次猜测应得 %1。</translation>
    </message>
    <message>
        <source>Those games are in the table already.</source>
        <translation>这些对局已经在成绩表中了。</translation>
    </message>
    <message>
        <source>Games added to the table: %L1.</source>
        <translation>已向成绩表添加 %L1 局。</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>成绩表</translation>
    </message>
    <message>
        <source>no repeats</source>
        <comment>in a level&apos;s name</comment>
        <translation>不重复</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>限猜 %1 次</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>珠玑妙算</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::ScoreBoard</name>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Import a log…</source>
        <translation>导入记录…</translation>
    </message>
    <message>
        <source>Import a log of scores</source>
        <translation>导入成绩记录</translation>
    </message>
    <message>
        <source>Games played without hints or Undo enter the table under the player&apos;s name. A failure counts as %1 tries.</source>
        <translation>未用提示或撤销的对局会以玩家的名字记入成绩表。失败按 %1 次计算。</translation>
    </message>
    <message>
        <source>The scores cannot be read: %1</source>
        <translation>无法读取成绩：%1</translation>
    </message>
    <message>
        <source>Position</source>
        <comment>rank in the table</comment>
        <translation>名次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Fastest</source>
        <comment>fewest tries</comment>
        <translation>最少次数</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>number of games</comment>
        <translation>局数</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规格</translation>
    </message>
</context>
<context>
    <name>parlor::mastermind::SetupBox</name>
    <message>
        <source>Who guesses</source>
        <translation>谁来猜</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规格</translation>
    </message>
    <message>
        <source>4 × 10</source>
        <translation>4 × 10</translation>
    </message>
    <message>
        <source>4 × 6, classic</source>
        <translation>4 × 6，经典</translation>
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
        <translation>自定义</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色数</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The code may repeat a digit</source>
        <translation>密码中的数字可以重复</translation>
    </message>
</context>
<context>
    <name>parlor::maze::MazeAdapter</name>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
</context>
<context>
    <name>parlor::maze::MazeView</name>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>房间 %1</translation>
    </message>
    <message>
        <source>door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>end</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>open %1</source>
        <comment>no wall that way; %1 is a way to go, such as left</comment>
        <translation>%1方可通行</translation>
    </message>
</context>
<context>
    <name>parlor::maze::Page</name>
    <message>
        <source>An end needs a cell of floor to itself.</source>
        <translation>起点和终点须各占一格地面。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>砌墙</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the maze&apos;s entrance</comment>
        <translation>起点</translation>
    </message>
    <message>
        <source>End</source>
        <comment>the maze&apos;s exit</comment>
        <translation>终点</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>显示图片</translation>
    </message>
    <message>
        <source>How the picture was read</source>
        <translation>图片的识别方式</translation>
    </message>
    <message>
        <source>Watch the search</source>
        <translation>观看搜索过程</translation>
    </message>
    <message>
        <source>New mazes</source>
        <translation>新迷宫</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>练习纸…</translation>
    </message>
    <message>
        <source>Or open a sample bitmap:</source>
        <translation>或打开示例位图：</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Courtyards</source>
        <translation>庭院</translation>
    </message>
    <message>
        <source>The solid line is a shortest route from S to E. Drag from floor to build walls, and from a wall to demolish them; the route follows as you draw. Drag S and E to move them.</source>
        <translation>实线是从 S 到 E 的一条最短路线。从地面开始拖动可以砌墙，从墙开始拖动可以拆墙；路线会随之更新。拖动 S 和 E 可以移动它们。</translation>
    </message>
    <message>
        <source>Open, drop or paste a picture of a maze, and it is solved. The panel shows how it was read, and corrects any guess. Text grids and Moving AI maps open too.</source>
        <translation>打开、拖入或粘贴一张迷宫图片，就能求解。面板会显示图片是如何识别的，猜错的地方可以在那里纠正。也能打开文本网格和 Moving AI 地图。</translation>
    </message>
    <message>
        <source>Choose Walk to find the way yourself, against the clock. At the end your way is laid beside the best. A diagonal move counts as √2, and never cuts a corner.</source>
        <translation>选择“行走”，就可以计时自己找路。走完后，你的路线会与最佳路线并排显示。斜走一步算 √2，且不能擦着墙角走。</translation>
    </message>
    <message>
        <source>Build or demolish</source>
        <translation>砌墙或拆墙</translation>
    </message>
    <message>
        <source>Put the start or end here</source>
        <translation>把起点或终点放在这里</translation>
    </message>
    <message>
        <source>Walk, by the arrow keys</source>
        <translation>用方向键行走</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Run to the next choice</source>
        <translation>跑到下一个岔口</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor, or walk</source>
        <translation>移动光标或行走</translation>
    </message>
    <message>
        <source>Walk diagonally</source>
        <translation>斜着走</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Period</source>
        <comment>the full stop key</comment>
        <translation>句点键</translation>
    </message>
    <message>
        <source>One step of the search</source>
        <translation>搜索一步</translation>
    </message>
    <message>
        <source>+, −, 0, wheel</source>
        <translation>+、−、0、滚轮</translation>
    </message>
    <message>
        <source>Zoom in, out, or to fit</source>
        <translation>放大、缩小或适应窗口</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Pan; the middle button does too</source>
        <translation>平移；也可用鼠标中键</translation>
    </message>
    <message>
        <source>Carving the maze</source>
        <translation>正在生成迷宫</translation>
    </message>
    <message>
        <source>Reading the maze</source>
        <translation>正在读取迷宫</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>正在读取图片</translation>
    </message>
    <message>
        <source>The maze in this picture is unclear. %1 Click its start and then its end, or crop the picture.</source>
        <translation>这张图片里的迷宫看不清楚。%1请先单击起点再单击终点，或者裁剪图片。</translation>
    </message>
    <message>
        <source>Running the scenario</source>
        <translation>正在运行场景</translation>
    </message>
    <message>
        <source>%L1×%L2 corridors</source>
        <translation>%L1×%L2 条通道</translation>
    </message>
    <message>
        <source>%L1×%L2 pixels</source>
        <translation>%L1×%L2 像素</translation>
    </message>
    <message>
        <source>%L1×%L2 cells</source>
        <translation>%L1×%L2 格</translation>
    </message>
    <message>
        <source>Click the end</source>
        <translation>单击终点</translation>
    </message>
    <message>
        <source>Click the start</source>
        <translation>单击起点</translation>
    </message>
    <message>
        <source>You are out</source>
        <comment>the way out was found</comment>
        <translation>你走出来了</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Your moves: %1. The best: %2.</source>
        <translation>你的步数：%1。最佳：%2。</translation>
    </message>
    <message>
        <source>Walk to E</source>
        <translation>走到 E</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>求解中…</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>未求解</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>没有路线</translation>
    </message>
    <message>
        <source>Walls close S off from E.</source>
        <translation>墙把 S 和 E 隔开了。</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <comment>a route&apos;s rank and length</comment>
        <translation>（%1）%2</translation>
    </message>
    <message>
        <source>Then %1</source>
        <comment>%1 lists the next shortest routes</comment>
        <translation>其次是%1</translation>
    </message>
    <message>
        <source>The only route, in %1</source>
        <comment>%1 is the maze&apos;s size, which is also shown alone</comment>
        <translation>唯一路线，迷宫大小：%1</translation>
    </message>
    <message>
        <source>Shortest route in %1</source>
        <comment>%1 is the maze&apos;s size, which is also shown alone</comment>
        <translation>最短路线，迷宫大小：%1</translation>
    </message>
    <message>
        <source>Out in %1, by a shortest route.</source>
        <comment>%1 is the time taken</comment>
        <translation>用时 %1，走的正是最短路线。</translation>
    </message>
    <message>
        <source>Out in %1. Your way, the wide line, was %L2% longer than the best, the thin one.</source>
        <translation>用时 %1。你的路线（粗线）比最佳路线（细线）长 %L2%。</translation>
    </message>
    <message>
        <source>Finding the way</source>
        <translation>正在找路</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小型</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中型</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大型</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>a maze&apos;s shape</comment>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Diagonal steps</source>
        <translation>允许斜走</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Outline</source>
        <comment>a maze&apos;s shape</comment>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
</context>
<context>
    <name>parlor::maze::PicturePanel</name>
    <message>
        <source>The picture, with its walls in blue and its margin in amber</source>
        <translation>图片，墙以蓝色标出，边缘以琥珀色标出</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Walls are</source>
        <translation>墙的颜色</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>the tone of the walls</comment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>the tone of the walls</comment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>按识别结果</translation>
    </message>
    <message>
        <source>Each pixel</source>
        <translation>每个像素</translation>
    </message>
    <message>
        <source>Reduce to…</source>
        <translation>缩减为…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The margin is floor too</source>
        <translation>边缘也算地面</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>rotate the picture</comment>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Crop…</source>
        <translation>裁剪…</translation>
    </message>
    <message>
        <source>Guess again</source>
        <translation>重新识别</translation>
    </message>
    <message>
        <source>A grid of %1×%2, at %L3 px a cell.</source>
        <translation>%1×%2 的网格，每格 %L3 像素。</translation>
    </message>
    <message>
        <source>Straightened by %L1°.</source>
        <translation>已转正 %L1°。</translation>
    </message>
    <message>
        <source>Solved pixel by pixel.</source>
        <translation>已逐像素求解。</translation>
    </message>
    <message>
        <source>The page was found and laid flat.</source>
        <translation>已找到纸面并将其展平。</translation>
    </message>
    <message>
        <source>Uneven light was levelled.</source>
        <translation>已校正不均匀的光照。</translation>
    </message>
    <message>
        <source>The ends are its coloured marks.</source>
        <translation>起点和终点取自彩色标记。</translation>
    </message>
    <message>
        <source>The ends are its openings.</source>
        <translation>起点和终点取自开口。</translation>
    </message>
    <message>
        <source>The ends are where its drawings or its roads&apos; tips are.</source>
        <translation>起点和终点取自图案或道路的尽头。</translation>
    </message>
    <message>
        <source>One end is its middle.</source>
        <translation>其中一端在正中央。</translation>
    </message>
    <message>
        <source>The ends are a guess: drag S and E.</source>
        <translation>起点和终点是猜的：请拖动 S 和 E。</translation>
    </message>
</context>
<context>
    <name>parlor::maze::RecipePanel</name>
    <message>
        <source>Cutting out the shape</source>
        <translation>正在裁出形状</translation>
    </message>
    <message>
        <source>MAZE</source>
        <comment>a sample word to shape a maze as</comment>
        <translation>MAZE</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>a maze&apos;s shape</comment>
        <translation>方形</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>a maze&apos;s shape</comment>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Word or picture</source>
        <translation>文字或图片</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>From a picture…</source>
        <translation>取自图片…</translation>
    </message>
    <message>
        <source>A picture to take the shape of</source>
        <translation>用来提取形状的图片</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>In corridors</source>
        <translation>以通道数计</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>回溯法</translation>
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
        <translation>环路</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>How many of the dead ends are opened</source>
        <translation>打通多大比例的死胡同</translation>
    </message>
</context>
<context>
    <name>parlor::maze::RoutePanel</name>
    <message>
        <source>Show the route</source>
        <translation>显示路线</translation>
    </message>
    <message>
        <source>Diagonal moves</source>
        <translation>允许斜走</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>路线数</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>False turns: %L1</source>
        <translation>歧路：%L1 处</translation>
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
        <translation>广度优先</translation>
    </message>
    <message>
        <source>Jump point</source>
        <translation>跳点搜索</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Compare all four</source>
        <translation>比较四种算法</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
</context>
<context>
    <name>parlor::maze::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>练习纸</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>labels the choice of what to print</comment>
        <translation>打印内容</translation>
    </message>
    <message>
        <source>New mazes, as chosen</source>
        <translation>按当前设置生成的新迷宫</translation>
    </message>
    <message>
        <source>This maze</source>
        <translation>当前迷宫</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>迷宫数</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>每页数量</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the US paper size</comment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Add the answers at the end</source>
        <translation>在末尾附上答案</translation>
    </message>
</context>
<context>
    <name>parlor::mines::BoardView</name>
    <message>
        <source>exploded mine</source>
        <translation>爆炸的雷</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a cell, read aloud</comment>
        <translation>空白</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>flag</source>
        <comment>a cell, read aloud</comment>
        <translation>旗</translation>
    </message>
    <message>
        <source>mine</source>
        <comment>a cell, read aloud</comment>
        <translation>雷</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>covered</source>
        <comment>a cell, read aloud</comment>
        <translation>未翻开</translation>
    </message>
    <message>
        <source>%1, safe start</source>
        <comment>%1 is what a cell shows, read aloud</comment>
        <translation>%1，安全起始格</translation>
    </message>
    <message>
        <source>%1, was safe</source>
        <comment>%1 is what a cell shows, read aloud</comment>
        <translation>%1，本是安全的</translation>
    </message>
    <message>
        <source>%1, risk %2</source>
        <comment>%1 is what a cell shows, read aloud</comment>
        <translation>%1，风险 %2</translation>
    </message>
    <message>
        <source>Next board (N)</source>
        <translation>下一局（N）</translation>
    </message>
</context>
<context>
    <name>parlor::mines::LevelPanel</name>
    <message>
        <source>Beginner</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>极难</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>雷数</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>how the mines are laid</comment>
        <translation>布雷</translation>
    </message>
    <message>
        <source>Safe first click</source>
        <translation>首击安全</translation>
    </message>
    <message>
        <source>Open start</source>
        <comment>the first click opens an area</comment>
        <translation>首击开空</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>无猜</translation>
    </message>
    <message>
        <source>The first click is always safe. It can also be sure to open an area, and to lead to a board that logic alone will clear.</source>
        <translation>第一次点击总是安全的。还可以保证它翻开一片空地，或保证整个雷区仅靠推理就能扫清。</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>any difficulty</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>The hardest step that the board needs: one number, two, a longer chain, or counting the mines.</source>
        <translation>雷区所需的最难一步：看一个数字、看两个数字、更长的连锁推理，或者数雷。</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>Cells</source>
        <comment>the cells&apos; size</comment>
        <translation>格子</translation>
    </message>
</context>
<context>
    <name>parlor::mines::Page</name>
    <message>
        <source>Play</source>
        <comment>a view&apos;s name</comment>
        <translation>游玩</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a view&apos;s name</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>a view&apos;s name</comment>
        <translation>训练</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>best results</comment>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Open every cell that holds no mine. A number tells how many of the eight cells around it do. The first click is always safe, and flags are only reminders: you win without them too.</source>
        <translation>翻开所有没有雷的格子。数字表示周围八格中有几颗雷。第一次点击总是安全的，旗子只是备忘：不插旗也能赢。</translation>
    </message>
    <message>
        <source>Once a number has as many flags as it says, click it to open the rest around it. This is a chord.</source>
        <translation>某个数字周围的旗数与它相等后，单击它就能翻开周围其余的格子。这就是扫雷所说的“双击”。</translation>
    </message>
    <message>
        <source>A hint rings the numbers that prove it; ask again to play it. Hints, odds, Undo and the computer&apos;s moves mark a game as helped, and its time then does not count.</source>
        <translation>提示会圈出作为依据的数字；再按一次就替你走这一步。用过提示、概率、撤销或让电脑代走，本局就记为有帮助，用时不计入纪录。</translation>
    </message>
    <message>
        <source>Review plays the last finished game back and judges every click. Train drills the patterns that you miss. Replays from Arbiter, Viennasweeper and EVF programs open like any file.</source>
        <translation>“复盘”回放上一局已结束的游戏，并评判每次点击。“训练”专练你没看出的定式。Arbiter、Viennasweeper 和 EVF 程序的录像可以像普通文件一样打开。</translation>
    </message>
    <message>
        <source>Open, or chord</source>
        <translation>翻开或双击</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>to set a flag</comment>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Flag mode, odds</source>
        <translation>插旗模式、概率</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>to move the cursor</comment>
        <translation>移动</translation>
    </message>
    <message>
        <source>Larger cells, smaller, or fitted</source>
        <translation>放大、缩小格子或适应窗口</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>中键单击</translation>
    </message>
    <message>
        <source>Chord, as both buttons do</source>
        <translation>双击，与左右键同按相同</translation>
    </message>
    <message>
        <source>Drop the hint</source>
        <translation>收起提示</translation>
    </message>
    <message>
        <source>This applies from the next board on.</source>
        <translation>这将从下一局起生效。</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>插旗模式</translation>
    </message>
    <message>
        <source>A plain click sets a flag, and a right click opens</source>
        <translation>左键插旗，右键翻开</translation>
    </message>
    <message>
        <source>Show odds</source>
        <translation>显示概率</translation>
    </message>
    <message>
        <source>Each covered cell&apos;s exact chance of being a mine, in percent. This counts as help.</source>
        <translation>每个未翻开的格子是雷的精确概率，以百分数表示。这算作帮助。</translation>
    </message>
    <message>
        <source>Risk here</source>
        <translation>此格风险</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>问号标记</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>重玩本局</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>看电脑玩</translation>
    </message>
    <message>
        <source>Laying mines that need no guess</source>
        <translation>正在布置无猜雷区</translation>
    </message>
    <message>
        <source>The day&apos;s board needs no guess. Start at the tick.</source>
        <translation>今天的雷区无需猜测。请从打钩处开始。</translation>
    </message>
    <message>
        <source>%1, logic: %2</source>
        <comment>%1 is the board&apos;s level or size</comment>
        <translation>%1，推理：%2</translation>
    </message>
    <message>
        <source>%1, from a replay</source>
        <comment>%1 is the board&apos;s level or size</comment>
        <translation>%1，来自录像</translation>
    </message>
    <message>
        <source>%1, helped</source>
        <comment>%1 is the board&apos;s level or size</comment>
        <translation>%1，有帮助</translation>
    </message>
    <message>
        <source>Open any cell: the first is safe</source>
        <translation>随便翻开一格：第一格总是安全的</translation>
    </message>
    <message>
        <source>Cleared</source>
        <comment>the board is won</comment>
        <translation>已扫清</translation>
    </message>
    <message>
        <source>Mine hit</source>
        <translation>踩雷了</translation>
    </message>
    <message>
        <source>Counting layouts</source>
        <translation>正在统计布雷方式</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Cleared, with help, so the time does not count.</source>
        <translation>已扫清，但有过帮助，所以用时不计入纪录。</translation>
    </message>
    <message>
        <source>Cleared, in your best time yet.</source>
        <translation>已扫清，这是你最快的一次。</translation>
    </message>
    <message>
        <source>Cleared without help, and without flags.</source>
        <translation>已扫清，不靠帮助，也没有插旗。</translation>
    </message>
    <message>
        <source>Cleared without help.</source>
        <translation>已扫清，不靠帮助。</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>正在回顾</translation>
    </message>
    <message>
        <source>%1 Hint again plays it.</source>
        <translation>%1再按一次“提示”就走这一步。</translation>
    </message>
    <message>
        <source>Looking for a hint</source>
        <translation>正在寻找提示</translation>
    </message>
    <message>
        <source>Reading the board</source>
        <translation>正在读取雷区</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <translation>扫雷雷区</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>%1 颗雷</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>无猜</translation>
    </message>
    <message>
        <source>easy</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>简单</translation>
    </message>
    <message>
        <source>medium</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>中等</translation>
    </message>
    <message>
        <source>hard</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>困难</translation>
    </message>
    <message>
        <source>fiendish</source>
        <comment>a grade of logic, after a level&apos;s name</comment>
        <translation>极难</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>扫雷</translation>
    </message>
</context>
<context>
    <name>parlor::mines::RecordsView</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>best results</comment>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Trend of wins</source>
        <translation>胜局走势</translation>
    </message>
    <message>
        <source>Of wins without help</source>
        <translation>仅统计无帮助的胜局</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>点击数</translation>
    </message>
    <message>
        <source>Wins appear here.</source>
        <translation>胜局会显示在这里。</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>a chart&apos;s axis: the number of a won game</comment>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Each win</source>
        <translation>每次获胜</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Without flags</source>
        <translation>不插旗</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>走势</translation>
    </message>
    <message>
        <source>3BV a second</source>
        <translation>每秒 3BV</translation>
    </message>
</context>
<context>
    <name>parlor::mines::ReviewView</name>
    <message>
        <source>Reviewed board</source>
        <translation>复盘的雷区</translation>
    </message>
    <message>
        <source>Time for each click</source>
        <translation>每次点击的用时</translation>
    </message>
    <message>
        <source>Run the replay</source>
        <translation>播放录像</translation>
    </message>
    <message>
        <source>Click</source>
        <comment>which click of the replay is shown</comment>
        <translation>点击</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>回放速度</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>Previous finding</source>
        <translation>上一处要点</translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation>下一处要点</translation>
    </message>
    <message>
        <source>Proved safe</source>
        <translation>推出安全</translation>
    </message>
    <message>
        <source>Clicks and chords that the numbers proved</source>
        <translation>由数字推出的点击和双击</translation>
    </message>
    <message>
        <source>Forced guesses</source>
        <translation>不得不猜</translation>
    </message>
    <message>
        <source>Nothing was certainly safe, or no number would ever have settled the cell</source>
        <translation>没有哪一格肯定安全，或永远不会有数字能确定该格</translation>
    </message>
    <message>
        <source>Needless guesses</source>
        <translation>不必要的猜测</translation>
    </message>
    <message>
        <source>Another cell was certainly safe</source>
        <translation>另有格子肯定安全</translation>
    </message>
    <message>
        <source>Slips</source>
        <comment>careless mistakes</comment>
        <translation>疏忽</translation>
    </message>
    <message>
        <source>Proved mines opened, and proved safe cells flagged</source>
        <translation>翻开了可推出的雷，或给可推出安全的格子插了旗</translation>
    </message>
    <message>
        <source>Chance to survive</source>
        <translation>存活概率</translation>
    </message>
    <message>
        <source>Of all the guesses made, taken together</source>
        <translation>把所有猜测合在一起计算</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>The mines that these guesses hit on average, less those that they did</source>
        <translation>这些猜测平均会踩到的雷数，减去实际踩到的雷数</translation>
    </message>
    <message>
        <source>Clicks to save</source>
        <comment>clicks that could have been spared</comment>
        <translation>可省点击</translation>
    </message>
    <message>
        <source>By the chords that the review points out, their flags paid for</source>
        <translation>用复盘指出的双击可以省下的点击，已扣除所需的插旗</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>time spent on it</comment>
        <translation>翻开</translation>
    </message>
    <message>
        <source>Flagging</source>
        <comment>time spent on it</comment>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Guessing</source>
        <comment>time spent on it</comment>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>无效点击</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>a heading: how well the game was played</comment>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Run, or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右</translation>
    </message>
    <message>
        <source>Click by click</source>
        <translation>逐次查看点击</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>上、下</translation>
    </message>
    <message>
        <source>Finding by finding</source>
        <translation>逐个查看要点</translation>
    </message>
    <message>
        <source>No game yet</source>
        <translation>还没有对局</translation>
    </message>
    <message>
        <source>Finish one, or open a replay</source>
        <translation>先玩完一局，或打开一段录像</translation>
    </message>
    <message>
        <source>Judging every click</source>
        <translation>正在评判每次点击</translation>
    </message>
    <message>
        <source>−%1 mines</source>
        <comment>%1 has two decimals</comment>
        <translation>−%1 颗雷</translation>
    </message>
    <message>
        <source>+%1 mines</source>
        <comment>%1 has two decimals</comment>
        <translation>+%1 颗雷</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>The time before each click appears here.</source>
        <translation>每次点击前的用时会显示在这里。</translation>
    </message>
    <message>
        <source> s</source>
        <comment>seconds, after a number</comment>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Time before the click</source>
        <translation>点击前的用时</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>不得不猜</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Missed chord</source>
        <translation>错过双击</translation>
    </message>
    <message>
        <source>Cleared</source>
        <comment>the board is won</comment>
        <translation>已扫清</translation>
    </message>
    <message>
        <source>Mine hit</source>
        <translation>踩雷了</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Click %1 of %2</source>
        <translation>第 %1/%2 次点击</translation>
    </message>
    <message>
        <source>%1 s after the one before</source>
        <translation>距上一次 %1 秒</translation>
    </message>
    <message>
        <source>Every click was proved, and no chord would have saved one.</source>
        <translation>每次点击都有依据，也没有能省下点击的双击。</translation>
    </message>
    <message>
        <source>Pause the replay</source>
        <translation>暂停回放</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a game is being played back</comment>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>parlor::mines::ScorePanel</name>
    <message>
        <source>The fewest clicks that clear this board without chording</source>
        <translation>不用双击扫清这个雷区所需的最少点击数</translation>
    </message>
    <message>
        <source>The 3BV done, as a share of the clicks made</source>
        <translation>已完成的 3BV 与实际点击数之比</translation>
    </message>
    <message>
        <source>What the whole board would have taken at this pace</source>
        <translation>按这个速度扫完整个雷区所需的时间</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two counts</comment>
        <translation>%1、%2</translation>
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
        <translation>每秒 3BV</translation>
    </message>
    <message>
        <source>Projected time</source>
        <translation>预计用时</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Opens, chords</source>
        <comment>counts of two kinds of click</comment>
        <translation>翻开、双击</translation>
    </message>
    <message>
        <source>Flags, wasted clicks</source>
        <translation>插旗、无效点击</translation>
    </message>
</context>
<context>
    <name>parlor::mines::Trainer</name>
    <message>
        <source>Pattern</source>
        <translation>定式</translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>which pattern to practise</comment>
        <translation>练习</translation>
    </message>
    <message>
        <source>What I miss</source>
        <translation>我的弱项</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>答对次数</translation>
    </message>
    <message>
        <source>Open, then go on</source>
        <translation>翻开，然后继续</translation>
    </message>
    <message>
        <source>Flag, as a note</source>
        <translation>插旗备忘</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>下一个局面</translation>
    </message>
    <message>
        <source>Looking for the pattern</source>
        <translation>正在寻找定式</translation>
    </message>
    <message>
        <source>Open a safe cell</source>
        <translation>翻开一个安全的格子</translation>
    </message>
    <message>
        <source>Missed</source>
        <comment>a verdict on an answer</comment>
        <translation>答错了</translation>
    </message>
    <message>
        <source>Right, %1 in a row</source>
        <translation>正确，连对 %1 题</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>a verdict on an answer</comment>
        <translation>正确</translation>
    </message>
    <message>
        <source>Click the board to go on</source>
        <translation>单击雷区继续</translation>
    </message>
    <message>
        <source>missed in play</source>
        <translation>实战中漏看</translation>
    </message>
    <message>
        <source>%1 of %2, due</source>
        <comment>right answers of tries; the pattern should be practised again</comment>
        <translation>%1 / %2，该复习了</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>%1,%2, colour %3</source>
        <translation>%1,%2，颜色 %3</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::LessonPanel</name>
    <message>
        <source>Error term</source>
        <translation>误差项</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <translation>返回绘画</translation>
    </message>
    <message>
        <source>At %1,%2 the error is %3.</source>
        <translation>在 %1,%2 处，误差为 %3。</translation>
    </message>
    <message>
        <source>That is the end of the line.</source>
        <translation>直线到此结束。</translation>
    </message>
    <message>
        <source>The rest of the line is off the canvas, and is clipped.</source>
        <translation>直线的其余部分在画布之外，已被裁掉。</translation>
    </message>
    <message>
        <source>The true line passes exactly between two pixels: step diagonally, and take away %1.</source>
        <translation>理想直线恰好从两个像素中间穿过：斜走一步，并减去 %1。</translation>
    </message>
    <message>
        <source>Above zero, the true line is nearer the diagonal pixel: step diagonally, and take away %1.</source>
        <translation>误差大于零，理想直线更靠近斜向的像素：斜走一步，并减去 %1。</translation>
    </message>
    <message>
        <source>The true line passes exactly between two pixels: step straight on, and add %1.</source>
        <translation>理想直线恰好从两个像素中间穿过：直走一步，并加上 %1。</translation>
    </message>
    <message>
        <source>Below zero, the true line is nearer the pixel straight ahead: step straight on, and add %1.</source>
        <translation>误差小于零，理想直线更靠近正前方的像素：直走一步，并加上 %1。</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::Page</name>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>取色</translation>
    </message>
    <message>
        <source>Send to Maze</source>
        <translation>发送到迷宫</translation>
    </message>
    <message>
        <source>Drawing</source>
        <comment>a document&apos;s name</comment>
        <translation>画作</translation>
    </message>
    <message>
        <source>Step through the last line</source>
        <translation>逐步查看上一条直线</translation>
    </message>
    <message>
        <source>Solid shapes</source>
        <translation>实心图形</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>A canvas of 320×200 pixels, each one of the palette&apos;s 256 colours, as in VGA mode 13h. Drag to draw. The sliders change the chosen colour, and every pixel that uses it.</source>
        <translation>一块 320×200 像素的画布，每个像素取调色板 256 色之一，与 VGA 的 13h 模式相同。拖动即可绘画。滑块会改变所选的颜色，用到它的像素也都随之改变。</translation>
    </message>
    <message>
        <source>Lines are drawn by Bresenham&apos;s algorithm, with whole numbers only. Step through the last one to see its error term choose each pixel.</source>
        <translation>直线用 Bresenham 算法绘制，只用整数。逐步查看上一条直线，就能看到误差项如何选出每个像素。</translation>
    </message>
    <message>
        <source>Send to Maze makes the commonest colour floor and all the rest wall. A dot of bright green (colour 10) marks the start, and one of bright red (12) the end.</source>
        <translation>“发送到迷宫”把最常见的颜色当作地面，其余都当作墙。亮绿色（颜色 10）的点标记起点，亮红色（12）的点标记终点。</translation>
    </message>
    <message>
        <source>Choose a tool</source>
        <translation>选择工具</translation>
    </message>
    <message>
        <source>Begin or end a shape</source>
        <translation>开始或结束一个图形</translation>
    </message>
    <message>
        <source>Period</source>
        <comment>the full stop key</comment>
        <translation>句点键</translation>
    </message>
    <message>
        <source>Step through the line</source>
        <translation>逐步查看直线</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor; ten pixels with Shift</source>
        <translation>移动光标；按住 Shift 每次十个像素</translation>
    </message>
    <message>
        <source>[ and ]</source>
        <translation>[ 和 ]</translation>
    </message>
    <message>
        <source>The colour before or after</source>
        <translation>前一种或后一种颜色</translation>
    </message>
    <message>
        <source>Drop the shape, or stop stepping</source>
        <translation>放弃图形，或停止逐步查看</translation>
    </message>
    <message>
        <source>+, −, 0, wheel</source>
        <translation>+、−、0、滚轮</translation>
    </message>
    <message>
        <source>Zoom in, out, or to fit</source>
        <translation>放大、缩小或适应窗口</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Pan; the middle button does too</source>
        <translation>平移；也可用鼠标中键</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>At %1: colour %2</source>
        <translation>%1 处：颜色 %2</translation>
    </message>
    <message>
        <source>Round %1, radius %2</source>
        <comment>%1 is a circle&apos;s centre</comment>
        <translation>圆心 %1，半径 %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>正在读取图片</translation>
    </message>
    <message>
        <source>Indexed PNG</source>
        <translation>索引色 PNG</translation>
    </message>
    <message>
        <source>Indexed BMP</source>
        <translation>索引色 BMP</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素画</translation>
    </message>
</context>
<context>
    <name>parlor::pixels::PaletteView</name>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>颜色 %1</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Browsing</name>
    <message>
        <source>Queens</source>
        <translation>皇后数</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Distinct</source>
        <comment>solutions that are not turned or mirrored copies</comment>
        <translation>独立解</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Distinct leaves out turned and mirrored copies. Past %1 queens, and up to a million, one solution is shown.</source>
        <translation>“独立解”不含旋转和镜像得到的重复解。皇后数超过 %1 时（最多一百万），只显示一个解。</translation>
    </message>
    <message>
        <source>Solution board</source>
        <translation>解的棋盘</translation>
    </message>
    <message>
        <source>Turn through the solutions</source>
        <translation>翻看各个解</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>选择格子</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜索中…</translation>
    </message>
    <message>
        <source>Finding solutions</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>%L1 queens</source>
        <translation>%L1 个皇后</translation>
    </message>
    <message>
        <source>Two staircases of knight&apos;s moves</source>
        <translation>两道由马步组成的阶梯</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 of the first %L2</source>
        <translation>前 %L2 个中的第 %L1 个</translation>
    </message>
    <message>
        <source>Boards in its family: %1</source>
        <translation>同族的棋盘：%1 个</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Counting</name>
    <message>
        <source>Up to</source>
        <translation>统计到</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>统计结果</translation>
    </message>
    <message>
        <source>Count solutions</source>
        <translation>统计解数</translation>
    </message>
    <message>
        <source>Each size takes about eight times as long as the one before.</source>
        <translation>尺寸每增加一，耗时约为之前的八倍。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Read the table</source>
        <translation>读取表格</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>皇后数</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>全部解</translation>
    </message>
    <message>
        <source>Distinct</source>
        <comment>solutions that are not turned or mirrored copies</comment>
        <translation>独立解</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>统计中…</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>the activity of counting solutions</comment>
        <translation>统计</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
</context>
<context>
    <name>parlor::queens::LargeView</name>
    <message>
        <source>Large board</source>
        <translation>大棋盘</translation>
    </message>
    <message>
        <source>this column&apos;s queen is in row %L1</source>
        <translation>这一列的皇后在第 %L1 行</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Page</name>
    <message>
        <source>Play</source>
        <translation>游玩</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>the activity of counting solutions</comment>
        <translation>统计</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>皇后</translation>
    </message>
    <message>
        <source>Show attacked squares</source>
        <translation>显示受攻击的格子</translation>
    </message>
    <message>
        <source>Place as many queens as the board has rows, so that no two share a row, a column or a diagonal. Click a square to place a queen, and click her again to lift her.</source>
        <translation>棋盘有几行就放几个皇后，使任意两个都不在同一行、同一列或同一条斜线上。单击格子放下皇后，再次单击则拿起。</translation>
    </message>
    <message>
        <source>Small crosses mark the squares under attack, and a red line joins two queens that attack each other. Hint says whether the position can still be completed, and what to do next.</source>
        <translation>小叉标出受攻击的格子，红线连接互相攻击的两个皇后。“提示”会告诉你局面是否还能完成，以及下一步该怎么做。</translation>
    </message>
    <message>
        <source>Watch shows a search that fills the columns in turn and backs up when it is stuck. Browse turns through the solutions, or shows one for up to a million queens. Count says how many there are.</source>
        <translation>“演示”展示搜索过程：逐列放置，走不通就回溯。“浏览”可以翻看各个解，或为多达一百万个皇后显示一个解。“统计”告诉你共有多少个解。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>选择格子</translation>
    </message>
    <message>
        <source>Place or lift</source>
        <translation>放下或拿起</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Every queen is on the board. Lift one first.</source>
        <translation>所有皇后都已在棋盘上。请先拿起一个。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>还不行</translation>
    </message>
    <message>
        <source>No two may share a line</source>
        <translation>任意两个都不能同线</translation>
    </message>
    <message>
        <source>Every queen is placed, and none attacks another.</source>
        <translation>所有皇后都已放好，而且互不攻击。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
</context>
<context>
    <name>parlor::queens::View</name>
    <message>
        <source>queen, under attack</source>
        <translation>皇后，受到攻击</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>皇后</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>受攻击</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>安全</translation>
    </message>
</context>
<context>
    <name>parlor::queens::Watching</name>
    <message>
        <source>Queens</source>
        <translation>皇后数</translation>
    </message>
    <message>
        <source>Search board</source>
        <translation>搜索棋盘</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>运行或暂停</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>找到一个解</translation>
    </message>
    <message>
        <source>Search over</source>
        <translation>搜索结束</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>正在回溯</translation>
    </message>
</context>
<context>
    <name>parlor::quest::MapView</name>
    <message>
        <source>Map of stages</source>
        <translation>关卡地图</translation>
    </message>
    <message>
        <source>no stage</source>
        <translation>没有关卡</translation>
    </message>
    <message>
        <source>stage %1, %2, open</source>
        <translation>第 %1 关，%2，已解锁</translation>
    </message>
    <message>
        <source>stage %1, %2, locked</source>
        <translation>第 %1 关，%2，未解锁</translation>
    </message>
</context>
<context>
    <name>parlor::quest::Page</name>
    <message>
        <source>Return to the built-in quest</source>
        <translation>回到内置的冒险</translation>
    </message>
    <message>
        <source>A quest is a journey through Parlor&apos;s games. Each stage sets a goal on a real board, and leaves the game in that game&apos;s own tab as it was.</source>
        <translation>冒险是一场穿越 Parlor 各个游戏的旅程。每一关都在真实的棋盘上设下一个目标，而该游戏自己标签页里的那一局不受影响。</translation>
    </message>
    <message>
        <source>Reaching the goal earns a star and the password of the next stage. Two more stars reward doing it well. Progress is saved, so passwords are needed only to carry on at another computer.</source>
        <translation>达成目标可得一颗星和下一关的口令。表现出色还能再得两颗星。进度会自动保存，所以只有换一台电脑接着玩时才需要口令。</translation>
    </message>
    <message>
        <source>Anyone can write a quest: export this one as a model, and open yours like any file.</source>
        <translation>谁都可以编写冒险：导出这一个当作范本，再像普通文件一样打开你自己写的。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a stage</source>
        <translation>选择关卡</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>开始这一关</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>This stage&apos;s password</source>
        <translation>本关的口令</translation>
    </message>
    <message>
        <source>Have a password?</source>
        <translation>有口令吗？</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>口令</translation>
    </message>
    <message>
        <source>Type it here</source>
        <translation>在此输入</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>unlock a stage by its password</comment>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>冒险</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a stage&apos;s number and title</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Locked. Finish stage %1, or type this stage&apos;s password.</source>
        <translation>未解锁。请完成第 %1 关，或输入本关的口令。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play, and give up stage %1</source>
        <translation>开始，并放弃第 %1 关</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>That is not a password of this quest. Nothing is lost: check the spelling and try again.</source>
        <translation>这不是本次冒险的口令。不会有任何损失：检查一下拼写，再试一次。</translation>
    </message>
    <message>
        <source>Stage %1 is open.</source>
        <translation>第 %1 关已解锁。</translation>
    </message>
    <message>
        <source>This stage cannot be played. %1</source>
        <translation>这一关无法进行。%1</translation>
    </message>
</context>
<context>
    <name>parlor::quest::StageView</name>
    <message>
        <source>See the map</source>
        <translation>查看地图</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>返回地图</translation>
    </message>
    <message>
        <source>Start the stage again</source>
        <translation>重玩本关</translation>
    </message>
    <message>
        <source>%1. %2: complete</source>
        <comment>a stage&apos;s number and title</comment>
        <translation>%1. %2：已完成</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a stage&apos;s number and title</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>That was the last stage. Well played!</source>
        <translation>这是最后一关。玩得漂亮！</translation>
    </message>
    <message>
        <source>The password for the next stage is %1</source>
        <translation>下一关的口令是 %1</translation>
    </message>
    <message>
        <source>The goal was missed: %1 Start the stage again for another try.</source>
        <translation>没有达成目标：%1重玩本关，再试一次吧。</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星星：%1 / %2</translation>
    </message>
</context>
<context>
    <name>parlor::snake::BoardView</name>
    <message>
        <source>head, facing up, ahead: %1</source>
        <translation>蛇头，朝上，前方：%1</translation>
    </message>
    <message>
        <source>head, facing right, ahead: %1</source>
        <translation>蛇头，朝右，前方：%1</translation>
    </message>
    <message>
        <source>head, facing down, ahead: %1</source>
        <translation>蛇头，朝下，前方：%1</translation>
    </message>
    <message>
        <source>head, facing left, ahead: %1</source>
        <translation>蛇头，朝左，前方：%1</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>%1; food at %2; gold at %3</source>
        <comment>%1 describes the head; the rest are places</comment>
        <translation>%1；食物在%2；金币在%3</translation>
    </message>
    <message>
        <source>%1; food at %2</source>
        <comment>%1 describes the head; the rest are places</comment>
        <translation>%1；食物在%2</translation>
    </message>
    <message>
        <source>amber snake&apos;s head</source>
        <translation>黄蛇的头</translation>
    </message>
    <message>
        <source>amber snake</source>
        <translation>黄蛇</translation>
    </message>
    <message>
        <source>gold, steps left: %1</source>
        <translation>金币，剩余 %1 步</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>蛇尾</translation>
    </message>
    <message>
        <source>body</source>
        <translation>蛇身</translation>
    </message>
    <message>
        <source>food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>毒物</translation>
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
        <translation>长度 %1 / %2</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Gear ×%1</source>
        <comment>a level of speed, as in a car</comment>
        <translation>挡位 ×%1</translation>
    </message>
    <message>
        <source>Steps %1 of %2</source>
        <translation>步数 %1 / %2</translation>
    </message>
    <message>
        <source>Steps %1</source>
        <translation>步数 %1</translation>
    </message>
    <message>
        <source>You %1</source>
        <comment>%1 is that snake&apos;s length</comment>
        <translation>你 %1</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <comment>%1 is that snake&apos;s length</comment>
        <translation>电脑 %1</translation>
    </message>
    <message>
        <source>Green (WASD) %1</source>
        <translation>绿蛇（WASD）%1</translation>
    </message>
    <message>
        <source>Amber (arrows) %1</source>
        <translation>黄蛇（方向键）%1</translation>
    </message>
    <message>
        <source>Games %1 : %2</source>
        <comment>duels won by each side</comment>
        <translation>比分 %1 : %2</translation>
    </message>
    <message>
        <source>Green wins</source>
        <translation>绿蛇获胜</translation>
    </message>
    <message>
        <source>Amber wins</source>
        <translation>黄蛇获胜</translation>
    </message>
    <message>
        <source>A draw</source>
        <comment>nobody wins</comment>
        <translation>平局</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>电脑赢了</translation>
    </message>
    <message>
        <source>Board filled</source>
        <translation>填满了场地</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>目标达成</translation>
    </message>
    <message>
        <source>Hit a wall</source>
        <translation>撞墙了</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>中毒了</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <comment>the snake ran into its own body</comment>
        <translation>咬到自己了</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>长度 %1</translation>
    </message>
    <message>
        <source>Be the first to grow to %1</source>
        <translation>抢先长到 %1 节</translation>
    </message>
    <message>
        <source>Catch the gold before it fades</source>
        <translation>趁金币消失前吃到它</translation>
    </message>
    <message>
        <source>Grow to %1</source>
        <translation>长到 %1 节</translation>
    </message>
    <message>
        <source>Every fifth bite is a gear up</source>
        <translation>每吃五口升一挡</translation>
    </message>
    <message>
        <source>Eat the round food</source>
        <translation>去吃圆形的食物</translation>
    </message>
    <message>
        <source>%1% of the board</source>
        <translation>占场地的 %1%</translation>
    </message>
    <message>
        <source>Space starts the next level</source>
        <translation>按空格键进入下一关</translation>
    </message>
    <message>
        <source>Space tries the level again</source>
        <translation>按空格键重试本关</translation>
    </message>
    <message>
        <source>Space practises this board</source>
        <translation>按空格键练习这个场地</translation>
    </message>
    <message>
        <source>Space starts a new game</source>
        <translation>按空格键开始新游戏</translation>
    </message>
    <message>
        <source>Both snakes crashed.</source>
        <translation>两条蛇都撞上了。</translation>
    </message>
    <message>
        <source>The lengths are %1 and %2.</source>
        <translation>长度分别是 %1 和 %2。</translation>
    </message>
    <message>
        <source>The heads met, and the longer snake wins that.</source>
        <translation>两蛇迎头相撞，较长的一方获胜。</translation>
    </message>
    <message>
        <source>The green snake crashed.</source>
        <translation>绿蛇撞上了。</translation>
    </message>
    <message>
        <source>The amber snake crashed.</source>
        <translation>黄蛇撞上了。</translation>
    </message>
    <message>
        <source>%1 The games stand at %2 : %3.</source>
        <translation>%1目前比分是 %2 : %3。</translation>
    </message>
    <message>
        <source>A helped game earns no stars.</source>
        <translation>得到过帮助的一局没有星星。</translation>
    </message>
    <message>
        <source>%1 steps for a par of %2, with %3 of %4 gold. You have %5 of %6 stars.</source>
        <translation>走了 %1 步（标准步数 %2），吃到 %3/%4 枚金币。你已有 %5/%6 颗星。</translation>
    </message>
</context>
<context>
    <name>parlor::snake::LevelPicker</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>%1, %2 of 3 stars</source>
        <translation>%1，%2/3 颗星</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>第 %1 关</translation>
    </message>
</context>
<context>
    <name>parlor::snake::ModePanel</name>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>a mode: the game with no extras</comment>
        <translation>基础</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Computer duel</source>
        <translation>人机对决</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a label: the best result so far</comment>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Without help, in this kind of game</source>
        <translation>此类游戏中无帮助的成绩</translation>
    </message>
    <message>
        <source>Grow to %1</source>
        <translation>长到 %1 节</translation>
    </message>
    <message>
        <source>Do it within %1 steps</source>
        <translation>在 %1 步内完成</translation>
    </message>
    <message>
        <source>Do it with all the gold</source>
        <translation>完成时吃到全部金币</translation>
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
        <translation>长度 %1</translation>
    </message>
</context>
<context>
    <name>parlor::snake::Page</name>
    <message>
        <source>Steer the snake to the round food, which makes it longer. Walls, the crosses of poison and its own body kill it. Fill the whole board to win.</source>
        <translation>指挥蛇去吃圆形的食物，它会越吃越长。撞到墙、叉形的毒物或自己的身体就会丧命。填满整个场地即获胜。</translation>
    </message>
    <message>
        <source>Two turns can be typed ahead, so a U-turn needs no timing. With a mouse, click on the side of the snake to which it should turn.</source>
        <translation>可以提前输入两次转向，所以掉头不必掐准时机。使用鼠标时，想让蛇转向哪一侧，就单击那一侧。</translation>
    </message>
    <message>
        <source>Classic speeds up with every fifth bite, and drops gold that scores more the sooner it is caught. The campaign&apos;s levels have three stars each: for the goal, for few steps, and for all the gold. The grey snake is the ghost of your best run on that board, and does no harm.</source>
        <translation>“经典”模式每吃五口就会加速，还会掉落金币，吃得越早得分越高。“闯关”的每一关有三颗星：达成目标、步数够少、吃到全部金币。灰蛇是你在该场地最佳一局的幻影，碰到也没事。</translation>
    </message>
    <message>
        <source>In a duel the first to reach the goal wins, and a crash loses. Where heads meet, the longer snake wins. Of two players, green steers with WASD and amber with the arrows.</source>
        <translation>对决中，先达到目标的一方获胜，撞上东西的一方落败。迎头相撞时，较长的蛇获胜。双人游戏中，绿蛇用 WASD 控制，黄蛇用方向键。</translation>
    </message>
    <message>
        <source>The autopilot can take over at any moment, and any arrow key takes the snake back. It, hints and Undo mark a game as helped, and its length then does not count as a best.</source>
        <translation>自动驾驶可以随时接手，按任意方向键即可收回控制。用过自动驾驶、提示或撤销，本局就记为有帮助，长度不计入最佳成绩。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>暂停，或再玩一次</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>开关自动驾驶</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>One step a key</source>
        <translation>按一下走一步</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>常速</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>疯狂</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自动驾驶</translation>
    </message>
    <message>
        <source>The computer steers, and shows its plan. Any arrow key takes the snake back.</source>
        <translation>由电脑控制，并显示它的计划。按任意方向键即可收回控制。</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: watch the last game</comment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Watch the last game again</source>
        <translation>再看一遍上一局</translation>
    </message>
    <message>
        <source>Race</source>
        <comment>a button: race your best run</comment>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Practise on the board of your best run, against its ghost</source>
        <translation>在你最佳一局的场地上练习，与它的幻影比赛</translation>
    </message>
    <message>
        <source>Fast forward</source>
        <translation>快进</translation>
    </message>
    <message>
        <source>The autopilot finds no way to this food that it would survive. The snake is yours.</source>
        <translation>自动驾驶找不到既能吃到这份食物又能活下来的路线。蛇交还给你了。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>长度 %1</translation>
    </message>
    <message>
        <source>Replay: step %1 of %2</source>
        <translation>回放：第 %1/%2 步</translation>
    </message>
    <message>
        <source>Paused: P or Space goes on</source>
        <translation>已暂停：按 P 或空格键继续</translation>
    </message>
    <message>
        <source>Press an arrow key to start</source>
        <translation>按方向键开始</translation>
    </message>
    <message>
        <source>Press an arrow key to go on</source>
        <translation>按方向键继续</translation>
    </message>
    <message>
        <source>Autopilot: looking for a way out</source>
        <translation>自动驾驶：正在寻找出路</translation>
    </message>
    <message>
        <source>Autopilot: waiting for a safe way</source>
        <translation>自动驾驶：正在等待安全路线</translation>
    </message>
    <message>
        <source>%1 That is your best yet.</source>
        <translation>%1这是你的最佳成绩。</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a board without obstacles</comment>
        <translation>空旷</translation>
    </message>
    <message>
        <source>pillars</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>巷道</translation>
    </message>
    <message>
        <source>island</source>
        <translation>孤岛</translation>
    </message>
    <message>
        <source>wrapping</source>
        <comment>edges that lead to the other side</comment>
        <translation>穿墙</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>围墙</translation>
    </message>
    <message>
        <source>Poison: %1</source>
        <translation>毒物：%1</translation>
    </message>
    <message>
        <source>stepped</source>
        <comment>a speed: one step a key</comment>
        <translation>单步</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>常速</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>frantic</source>
        <translation>疯狂</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Level %1</source>
        <comment>of the campaign</comment>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>每日</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>贪吃蛇</translation>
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
        <translation>无</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 格</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒物</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no obstacles</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>巷道</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>孤岛</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>围墙</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>穿墙</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::Adapter</name>
    <message>
        <source>Scanning</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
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
        <translation>做多</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>a trade&apos;s side</comment>
        <translation>做空</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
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
        <translation>价格</translation>
    </message>
    <message>
        <source>%1 (invented)</source>
        <translation>%1（虚构）</translation>
    </message>
    <message>
        <source>There are no prices to show.</source>
        <translation>没有可显示的价格。</translation>
    </message>
    <message>
        <source>Trigger</source>
        <comment>the price at which a trade is entered</comment>
        <translation>触发价</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the stop-loss price</comment>
        <translation>止损价</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::CriteriaControls</name>
    <message>
        <source>Latest bar</source>
        <translation>最新 K 线</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>所有日期</translation>
    </message>
    <message>
        <source>Bars back</source>
        <translation>回看根数</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>long or short</comment>
        <translation>方向</translation>
    </message>
    <message>
        <source>Long or short</source>
        <translation>多空均可</translation>
    </message>
    <message>
        <source>Long</source>
        <comment>a trade&apos;s side</comment>
        <translation>做多</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>a trade&apos;s side</comment>
        <translation>做空</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>MADX pull-back</source>
        <translation>MADX 回调</translation>
    </message>
    <message>
        <source>Filters only</source>
        <translation>仅筛选</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选条件</translation>
    </message>
    <message>
        <source>ADX from</source>
        <translation>ADX 下限</translation>
    </message>
    <message>
        <source>ADX up to</source>
        <translation>ADX 上限</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>the closing price</comment>
        <translation>收盘价</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Above average</source>
        <translation>高于均线</translation>
    </message>
    <message>
        <source>Below average</source>
        <translation>低于均线</translation>
    </message>
    <message>
        <source>Averages and periods</source>
        <translation>均线与周期</translation>
    </message>
    <message>
        <source>Average</source>
        <comment>a moving average</comment>
        <translation>均线</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Its bars</source>
        <comment>the average&apos;s period</comment>
        <translation>均线周期</translation>
    </message>
    <message>
        <source>ADX bars</source>
        <translation>ADX 周期</translation>
    </message>
    <message>
        <source>Strong ADX</source>
        <translation>强势 ADX</translation>
    </message>
    <message>
        <source>Also chart</source>
        <translation>另画均线</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Over bars</source>
        <comment>the second average&apos;s period</comment>
        <translation>其周期</translation>
    </message>
    <message>
        <source>Break ties as TA-Lib does</source>
        <translation>相等时按 TA-Lib 的方式处理</translation>
    </message>
    <message>
        <source>When a bar&apos;s high rises exactly as far as its low falls, neither move should count.
TA-Lib lets rounding pick one.</source>
        <translation>一根 K 线最高价的升幅恰好等于最低价的降幅时，两个方向都不应计入。
TA-Lib 则任由舍入误差选定其一。</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::Lists</name>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Lapsed</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>Stopped, %1 R</source>
        <comment>a trade&apos;s gain; R is its risk</comment>
        <translation>已止损，%1 R</translation>
    </message>
    <message>
        <source>Open, %1 R</source>
        <comment>a trade&apos;s gain; R is its risk</comment>
        <translation>持仓中，%1 R</translation>
    </message>
    <message>
        <source>%1 R</source>
        <comment>a trade&apos;s gain; R is its risk</comment>
        <translation>%1 R</translation>
    </message>
    <message>
        <source>▲ Long</source>
        <translation>▲ 做多</translation>
    </message>
    <message>
        <source>▼ Short</source>
        <translation>▼ 做空</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>股票</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Set-ups (%1)</source>
        <translation>信号（%1）</translation>
    </message>
    <message>
        <source>Symbols (%1)</source>
        <translation>股票（%1）</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>备注（%1）</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>long or short</comment>
        <translation>方向</translation>
    </message>
    <message>
        <source>Trigger</source>
        <comment>the price at which a trade is entered</comment>
        <translation>触发价</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>the stop-loss price</comment>
        <translation>止损价</translation>
    </message>
    <message>
        <source>ADX</source>
        <translation>ADX</translation>
    </message>
    <message>
        <source>Then</source>
        <comment>what followed a set-up</comment>
        <translation>后续</translation>
    </message>
    <message>
        <source>Latest</source>
        <comment>the date of the last bar</comment>
        <translation>最新日期</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>K 线数</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>the closing price</comment>
        <translation>收盘价</translation>
    </message>
    <message>
        <source>vs average</source>
        <translation>相对均线</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a line of a file</comment>
        <translation>行</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>parlor::stocks::Page</name>
    <message>
        <source>Start again with the sample</source>
        <translation>用示例重新开始</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>扫描中…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>The scan was stopped. %1 scans again.</source>
        <translation>扫描已停止。按 %1 重新扫描。</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Export set-ups…</source>
        <translation>导出信号…</translation>
    </message>
    <message>
        <source>For study only: this is not advice.</source>
        <translation>仅供学习，不构成投资建议。</translation>
    </message>
    <message>
        <source>Open your own price files, or a folder of them, to scan for pull-backs in strong trends. Nothing is fetched from a network. The sample&apos;s prices are invented.</source>
        <translation>打开你自己的价格文件或它们所在的文件夹，即可扫描强势趋势中的回调。不会从网络获取任何内容。示例中的价格是虚构的。</translation>
    </message>
    <message>
        <source>The MADX 14/22 rule marks a bar long when ADX(14) was above 30 and rising within the last ten bars, with +DI above −DI then and now, the bar before closed above its 22-bar average, and this bar&apos;s low touches that average. The trigger is the bar&apos;s high and the stop its low. A short is the mirror image.</source>
        <translation>MADX 14/22 规则在以下条件都满足时把一根 K 线标为做多：最近十根 K 线内 ADX(14) 曾高于 30 且在上升，当时和现在 +DI 都高于 −DI，前一根 K 线收在 22 周期均线之上，而这一根的最低价触及该均线。触发价是这根 K 线的最高价，止损价是它的最低价。做空则正好相反。</translation>
    </message>
    <message>
        <source>Click any bar to learn why it is a set-up or not. Notes lists each row that was dropped, and why.</source>
        <translation>单击任意一根 K 线，即可了解它为何是或不是信号。“备注”列出被舍弃的每一行及其原因。</translation>
    </message>
    <message>
        <source>This is a tool for study. It is not advice to buy or sell anything.</source>
        <translation>这是一个学习工具，不构成任何买卖建议。</translation>
    </message>
    <message>
        <source>Wheel, + −</source>
        <translation>滚轮、+ −</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Drag, ← →</source>
        <translation>拖动、← →</translation>
    </message>
    <message>
        <source>Pan and point</source>
        <translation>平移和指点</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>Explain a bar</source>
        <translation>解释一根 K 线</translation>
    </message>
    <message>
        <source>The first and the latest bar</source>
        <translation>第一根和最新一根 K 线</translation>
    </message>
    <message>
        <source>Open price files</source>
        <translation>打开价格文件</translation>
    </message>
    <message>
        <source>Scan a folder</source>
        <translation>扫描文件夹</translation>
    </message>
    <message>
        <source>Export set-ups</source>
        <translation>导出信号</translation>
    </message>
    <message>
        <source>Only the first %1 set-ups are listed and exported. Narrow the filters, or use parlor-cli.</source>
        <translation>只列出和导出前 %1 个信号。请收紧筛选条件，或使用 parlor-cli。</translation>
    </message>
    <message>
        <source>Rows dropped: %1. Files not read: %2. Notes says why.</source>
        <translation>舍弃了 %1 行，有 %2 个文件未读取。原因见“备注”。</translation>
    </message>
    <message>
        <source>No set-ups</source>
        <translation>没有信号</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>点作小数点</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗号作小数点</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a symbol and a date</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>True range %1, ATR %2.</source>
        <translation>真实波幅 %1，ATR %2。</translation>
    </message>
    <message>
        <source>Set-ups and what followed</source>
        <translation>信号及其后续</translation>
    </message>
    <message>
        <source>Set-ups</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>This symbol&apos;s indicators</source>
        <translation>这只股票的指标</translation>
    </message>
    <message>
        <source>This symbol&apos;s prices</source>
        <translation>这只股票的价格</translation>
    </message>
    <message>
        <source>The charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>股票</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::BoardView</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>given</source>
        <comment>a cell, read aloud</comment>
        <translation>已知数</translation>
    </message>
    <message>
        <source>duplicate</source>
        <comment>a cell, read aloud</comment>
        <translation>重复</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>the hint&apos;s cell</source>
        <translation>提示所指的格子</translation>
    </message>
    <message>
        <source>notes %1</source>
        <comment>%1 lists digits</comment>
        <translation>笔记 %1</translation>
    </message>
    <message>
        <source>centre notes %1</source>
        <comment>%1 lists digits</comment>
        <translation>居中笔记 %1</translation>
    </message>
    <message>
        <source>ruled out %1</source>
        <comment>%1 lists digits</comment>
        <translation>已排除 %1</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>on a diagonal</source>
        <translation>在对角线上</translation>
    </message>
    <message>
        <source>cage at %1</source>
        <translation>%1 处的笼</translation>
    </message>
    <message>
        <source>cage of %1 at %2</source>
        <comment>%1 is the sum, %2 a cell</comment>
        <translation>%2 处和为 %1 的笼</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选中</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::BookletDialog</name>
    <message>
        <source>Export as PDF</source>
        <translation>导出为 PDF</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>当前题目</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>新题目</translation>
    </message>
    <message>
        <source>The collection, from here</source>
        <translation>合集（从当前题起）</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>what to print</comment>
        <translation>打印内容</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>每页数量</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the US paper size</comment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Add the answers at the end</source>
        <translation>在末尾附上答案</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::BookletPainter</name>
    <message>
        <source>Answer %1</source>
        <translation>答案 %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::CollectionDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>已知数</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::Page</name>
    <message>
        <source>Daily</source>
        <comment>the day&apos;s puzzle</comment>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>空白盘面</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Looking for a position</source>
        <translation>正在寻找盘面</translation>
    </message>
    <message>
        <source>Find the %1, and take out a note that it rules out.</source>
        <comment>%1 is a technique&apos;s name, of any gender</comment>
        <translation>找出“%1”，并删去一个被它排除的笔记。</translation>
    </message>
    <message>
        <source>Find the %1, and write the digit that it gives.</source>
        <comment>%1 is a technique&apos;s name, of any gender</comment>
        <translation>运用“%1”，填入由它得出的数字。</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>教教我</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>练一练</translation>
    </message>
    <message>
        <source>Watch it think</source>
        <translation>看它思考</translation>
    </message>
    <message>
        <source>Skip to the end of the chain</source>
        <translation>跳到链的末尾</translation>
    </message>
    <message>
        <source>Dealing</source>
        <comment>making a new puzzle</comment>
        <translation>正在出题</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, every column and every box of nine has each digit from 1 to 9 once. A digit that repeats flashes red and is erased, unless you choose to keep duplicates.</source>
        <translation>填满盘面，使每行、每列和每个九格的宫中，数字 1 到 9 都恰好出现一次。重复的数字会闪红并被擦除，除非你选择保留重复数字。</translation>
    </message>
    <message>
        <source>Choose a cell and then a digit, or choose the digit first and click each cell that takes it; a right click then makes a note. Notes go in fixed places or in the centre, and are tidied as you write digits.</source>
        <translation>先选格子再选数字；也可以先选数字，再单击要填它的每一格，这时右键单击是记笔记。笔记可以写在固定位置或居中，填入数字时会自动清理。</translation>
    </message>
    <message>
        <source>Drag, or hold Ctrl or Shift, to select many cells; a double click selects all that are alike. Above 9, type both figures of a number.</source>
        <translation>拖动，或按住 Ctrl 或 Shift，可以选中多格；双击可选中所有同类的格子。大于 9 的数，请连续输入两位数字。</translation>
    </message>
    <message>
        <source>In a killer, the digits in each dashed cage differ, and add up to its small number. A jigsaw has regions in place of boxes. In a diagonal puzzle, each marked diagonal has every digit once too.</source>
        <translation>杀手数独中，每个虚线笼内的数字互不相同，其和等于角上的小数字。锯齿数独用不规则的区域代替宫。对角线数独中，每条标出的对角线上每个数字也恰好出现一次。</translation>
    </message>
    <message>
        <source>Hint says where to look, then why, then makes the step. r4c7 is row 4, column 7; boxes count in reading order; two cells see each other if they share a row, column or box. In a chain, a filled circle is true and a hollow one false.</source>
        <translation>“提示”先告诉你看哪里，再说明理由，最后替你走这一步。r4c7 指第 4 行第 7 列；宫从左到右、从上到下编号；同行、同列或同宫的两格称为能互相“看到”。在链中，实心圆表示真，空心圆表示假。</translation>
    </message>
    <message>
        <source>Easy needs only singles; Medium, locked candidates, pairs or triples; Hard, fish, wings or rectangles; Expert, larger patterns or simple chains; Evil, alternating or forcing chains.</source>
        <translation>“简单”只需唯一余数和排除法；“中等”需要区块、数对或三数组；“困难”需要鱼、Wing 或矩形；“专家”需要更大的结构或简单的链；“地狱”需要交替推理链或强制链。</translation>
    </message>
    <message>
        <source>Write a digit</source>
        <translation>填入数字</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Notes, centre notes, colours</source>
        <translation>笔记、居中笔记、颜色</translation>
    </message>
    <message>
        <source>Automatic notes</source>
        <translation>自动笔记</translation>
    </message>
    <message>
        <source>Write a note in its fixed place</source>
        <translation>在固定位置记笔记</translation>
    </message>
    <message>
        <source>Write a note in the centre</source>
        <translation>居中记笔记</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the arrow keys</comment>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Select more cells</source>
        <translation>选中更多格子</translation>
    </message>
    <message>
        <source>On an empty board, make the selected cells a cage</source>
        <translation>在空白盘面上，把所选格子设为笼</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>to move the cursor</comment>
        <translation>移动</translation>
    </message>
    <message>
        <source>Write the digit that was chosen first</source>
        <translation>填入先选好的数字</translation>
    </message>
    <message>
        <source>Put away a hint, or stop watching</source>
        <translation>收起提示，或停止演示</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>正在读取图片</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>粘贴的题目</translation>
    </message>
    <message>
        <source>Reading the puzzles</source>
        <translation>正在读取题目</translation>
    </message>
    <message>
        <source>Text, with your digits and notes</source>
        <translation>文本，含你填的数字和笔记</translation>
    </message>
    <message>
        <source>PDF to print</source>
        <translation>打印用 PDF</translation>
    </message>
    <message>
        <source>Solo game id</source>
        <comment>Solo is a program</comment>
        <translation>Solo 游戏 ID</translation>
    </message>
    <message>
        <source>The puzzle on one line</source>
        <translation>题目（单行）</translation>
    </message>
    <message>
        <source>The puzzle as a grid</source>
        <translation>题目（网格）</translation>
    </message>
    <message>
        <source>SadMan and SudoCue</source>
        <translation>SadMan 和 SudoCue</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <comment>a program&apos;s name</comment>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>返回游戏</translation>
    </message>
    <message>
        <source>Well spotted: that follows from the %1.</source>
        <comment>%1 is a technique&apos;s name, of any gender</comment>
        <translation>好眼力：这正是由“%1”得出的。</translation>
    </message>
    <message>
        <source>%1, link %2 of %3</source>
        <comment>%1 is a technique; a link is a step of its chain</comment>
        <translation>%1，第 %2/%3 环</translation>
    </message>
    <message>
        <source>Now find one yourself: choose Practise it.</source>
        <translation>现在自己找一个吧：选择“练一练”。</translation>
    </message>
    <message>
        <source>The slanted digits are the hint&apos;s working, not your notes.</source>
        <translation>斜体数字是提示的推演过程，不是你的笔记。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>就这么做</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>演示中</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Your puzzle</source>
        <translation>你的题目</translation>
    </message>
    <message>
        <source>Your game is kept as it is</source>
        <translation>你的游戏会原样保留</translation>
    </message>
    <message>
        <source>Type the givens, 0 to skip a cell</source>
        <translation>输入已知数，按 0 跳过一格</translation>
    </message>
    <message>
        <source>Too open to check</source>
        <translation>约束太少，无法检查</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
    <message>
        <source>One solution: ready to play</source>
        <translation>有唯一解：可以开始了</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>难度分 %1</translation>
    </message>
    <message>
        <source>Solved in %1, with help.</source>
        <translation>在帮助下解出，用时 %1。</translation>
    </message>
    <message>
        <source>Solved in %1, all by yourself.</source>
        <translation>全靠你自己解出，用时 %1。</translation>
    </message>
    <message>
        <source>Looking for a step</source>
        <translation>正在寻找下一步</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Evil</source>
        <translation>地狱</translation>
    </message>
    <message>
        <source>Killer</source>
        <comment>a kind of Sudoku</comment>
        <translation>杀手</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <comment>a kind of Sudoku</comment>
        <translation>锯齿</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>a kind of Sudoku</comment>
        <translation>对角线</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::PhotoDialog</name>
    <message>
        <source>Check the puzzle</source>
        <translation>核对题目</translation>
    </message>
    <message>
        <source>Type a digit to correct a cell, or 0 to empty it. Space keeps it as it is.</source>
        <translation>输入数字可更正一格，输入 0 则清空。按空格键保持原样。</translation>
    </message>
    <message>
        <source>No cell is in doubt, and the puzzle has one solution.</source>
        <translation>没有存疑的格子，题目有唯一解。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>仍然开始</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::PhotoView</name>
    <message>
        <source>The digits that were read</source>
        <translation>识别出的数字</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>重复</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::PlayPanel</name>
    <message>
        <source>Play this puzzle</source>
        <translation>玩这道题</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Browse the collection</source>
        <translation>浏览合集</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>a tool: small pencilled digits</comment>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Centre</source>
        <comment>a tool: notes in a cell&apos;s centre</comment>
        <translation>居中</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Write digits</source>
        <translation>填入数字</translation>
    </message>
    <message>
        <source>Write notes in fixed places (N, or Shift and a digit)</source>
        <translation>在固定位置记笔记（N，或 Shift 加数字）</translation>
    </message>
    <message>
        <source>Write notes in the centre (C, or Ctrl and a digit)</source>
        <translation>居中记笔记（C，或 Ctrl 加数字）</translation>
    </message>
    <message>
        <source>Paint cells (P)</source>
        <translation>给格子涂色（P）</translation>
    </message>
    <message>
        <source>Automatic notes</source>
        <translation>自动笔记</translation>
    </message>
    <message>
        <source>Choose the digit first</source>
        <translation>先选数字</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Keep duplicates</source>
        <translation>保留重复数字</translation>
    </message>
    <message>
        <source>Check against the solution</source>
        <translation>对照答案检查</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>显示计时</translation>
    </message>
    <message>
        <source>Cage&apos;s sum</source>
        <translation>笼的和</translation>
    </message>
    <message>
        <source>Make cage</source>
        <translation>设为笼</translation>
    </message>
    <message>
        <source>No cage</source>
        <translation>取消笼</translation>
    </message>
    <message>
        <source>Make region</source>
        <translation>设为区域</translation>
    </message>
    <message>
        <source>Select the cells first</source>
        <translation>请先选中格子</translation>
    </message>
    <message>
        <source>This cage can no longer make %1.</source>
        <translation>这个笼已经凑不出 %1 了。</translation>
    </message>
    <message>
        <source>This cage can make %1 in %2 ways.</source>
        <translation>这个笼有 %2 种方法凑出 %1。</translation>
    </message>
    <message>
        <source>This cage can make %1 as %2.</source>
        <comment>%2 lists sums, such as 1+4 or 2+3</comment>
        <translation>这个笼可以用 %2 凑出 %1。</translation>
    </message>
    <message>
        <source>Puzzle %L1 of %L2</source>
        <translation>第 %L1/%L2 题</translation>
    </message>
    <message>
        <source>Collection…</source>
        <translation>合集…</translation>
    </message>
</context>
<context>
    <name>parlor::sudoku::VariantChoice</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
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
        <translation>方法</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Most constrained</source>
        <translation>最受限优先</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>进化</translation>
    </message>
    <message>
        <source>Shuffle generator</source>
        <translation>打乱生成</translation>
    </message>
    <message>
        <source>Clashes over time</source>
        <translation>冲突数的变化</translation>
    </message>
    <message>
        <source>Play this puzzle</source>
        <translation>玩这道题</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>返回游戏</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>代</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>冲突数</translation>
    </message>
</context>
<context>
    <name>parlor::tictactoe::Page</name>
    <message>
        <source>X and O take turns to mark an empty cell, and X begins. The first to fill a line of the agreed length, across, down or diagonally, wins. A longer line wins too.</source>
        <translation>X 和 O 轮流在空格落子，X 先走。先在横、竖或斜向连成约定长度的一方获胜。连得更长也算赢。</translation>
    </message>
    <message>
        <source>Classic is 3×3. Full line asks for a whole row of a larger square. Five in a row is played on 15×15. Custom takes any board up to 19×19 and any length.</source>
        <translation>“经典”是 3×3。“连满一线”要在更大的正方形棋盘上连满一整条线。“五子棋”使用 15×15 棋盘。“自定义”可选最大 19×19 的任意棋盘和任意连子数。</translation>
    </message>
    <message>
        <source>Beginner overlooks things, Casual blocks what it sees, and Skilled plans ahead. Master is perfect on boards up to 5×4, and searches threats on larger ones.</source>
        <translation>“新手”会看漏，“业余”看到就挡，“熟练”会提前谋划。“大师”在不超过 5×4 的棋盘上毫无破绽，在更大的棋盘上则会搜索威胁。</translation>
    </message>
    <message>
        <source>Cell values say how the game ends, with perfect play on both sides, if you mark that cell. They and hints count as help.</source>
        <translation>格子的胜负值表示：你下在该格后，若双方都完美应对，结局会如何。它和提示都算作帮助。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <translation>选择格子</translation>
    </message>
    <message>
        <source>Mark it</source>
        <translation>落子</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>业余</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>熟练</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>你执</translation>
    </message>
    <message>
        <source>X, first</source>
        <translation>X，先手</translation>
    </message>
    <message>
        <source>O, second</source>
        <translation>O，后手</translation>
    </message>
    <message>
        <source>Show each cell&apos;s value</source>
        <translation>显示每格的胜负值</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>This position is too large to solve. Values will appear once fewer cells are left.</source>
        <translation>这个局面太大，无法求解。剩余格子变少后就会显示胜负值。</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a game&apos;s result</comment>
        <translation>和棋</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>电脑赢了</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到 %1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>%1 in a row on %2×%3. You are %4.</source>
        <translation>%2×%3 棋盘，连成 %1 子。你执 %4。</translation>
    </message>
    <message>
        <source>%1 in a row on %2×%3</source>
        <translation>%2×%3 棋盘，连成 %1 子</translation>
    </message>
    <message>
        <source>The computer marks %1</source>
        <translation>电脑下在%1</translation>
    </message>
    <message>
        <source>The board is full, and nobody has %1 in a row.</source>
        <translation>棋盘已满，谁也没有连成 %1 子。</translation>
    </message>
    <message>
        <source>%1 has %2 in a row.</source>
        <translation>%1 连成了 %2 子。</translation>
    </message>
    <message>
        <source>The computer has %1 in a row. Undo to try another move.</source>
        <translation>电脑连成了 %1 子。可以撤销，换一步试试。</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 子连线</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>井字棋</translation>
    </message>
</context>
<context>
    <name>parlor::tictactoe::VariantControls</name>
    <message>
        <source>Game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Full line</source>
        <translation>连满一线</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>the length of the board&apos;s side</comment>
        <translation>边长</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>In a row</source>
        <comment>the length of a winning line</comment>
        <translation>连子数</translation>
    </message>
</context>
<context>
    <name>parlor::tictactoe::View</name>
    <message>
        <source>Win</source>
        <comment>a game&apos;s result</comment>
        <translation>胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a game&apos;s result</comment>
        <translation>和</translation>
    </message>
    <message>
        <source>Loss</source>
        <comment>a game&apos;s result</comment>
        <translation>负</translation>
    </message>
    <message>
        <source>empty, %1</source>
        <translation>空，%1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1, last move</source>
        <translation>%1，上一步</translation>
    </message>
</context>
<context>
    <name>parlor::today::MonthView</name>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有帮助</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
</context>
<context>
    <name>parlor::today::Overview</name>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Days in a row with a win</source>
        <translation>连续获胜天数</translation>
    </message>
    <message>
        <source>Each day&apos;s challenges are the same for everyone. Past days can still be played.</source>
        <translation>每天的挑战人人相同。过去的日子也可以补玩。</translation>
    </message>
    <message>
        <source>Your mistakes to try again: %1</source>
        <translation>待重做的失误：%1</translation>
    </message>
    <message>
        <source>Start a game</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>接着上次玩</translation>
    </message>
    <message>
        <source>All %L1 unfinished</source>
        <comment>opens the list of games</comment>
        <translation>全部 %L1 局未完成</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a date format for QLocale</comment>
        <translation>yyyy&apos;年&apos;M&apos;月&apos;</translation>
    </message>
    <message>
        <source>Today&apos;s challenges</source>
        <translation>今日挑战</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date format for QLocale</comment>
        <translation>M&apos;月&apos;d&apos;日&apos; dddd</translation>
    </message>
</context>
<context>
    <name>parlor::today::Page</name>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>游戏架</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Every game that has a move is kept on the shelf, finished or not, with its undo history. So is every drawing and every edited board. Nothing goes until you delete it.</source>
        <translation>只要走过一步，每局游戏无论是否结束，都会连同撤销记录一起留在游戏架上。每幅画和每个编辑过的棋盘也一样。你不删除，它们就一直都在。</translation>
    </message>
    <message>
        <source>Today shows the unfinished games and the daily challenges. Shelf lists everything, to search, name, star, replay and export. Progress charts your results.</source>
        <translation>“今日”显示未完成的游戏和每日挑战。“游戏架”列出全部内容，可以搜索、命名、加星、回放和导出。“成绩”用图表展示你的战绩。</translation>
    </message>
    <message>
        <source>A backup is one file. Opening it on another machine adds what that shelf lacks, and takes nothing away.</source>
        <translation>备份只有一个文件。在另一台电脑上打开它，会补上那边游戏架缺少的内容，不会删去任何东西。</translation>
    </message>
    <message>
        <source>Go on with a game</source>
        <translation>继续一局游戏</translation>
    </message>
    <message>
        <source>Search the shelf</source>
        <translation>搜索游戏架</translation>
    </message>
    <message>
        <source>Delete the game</source>
        <translation>删除这一局</translation>
    </message>
    <message>
        <source>Undo that</source>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>Come back here</source>
        <translation>回到这里</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>What was deleted is now erased.</source>
        <translation>已删除的内容现已彻底清除。</translation>
    </message>
    <message>
        <source>The whole shelf</source>
        <translation>整个游戏架</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Clear all history</source>
        <translation>清空全部历史</translation>
    </message>
    <message>
        <source>All games, results and scores are deleted. %1 undoes it, until you erase them under Result ▸ Deleted.</source>
        <translation>所有游戏、结果和成绩都已删除。在“结果 ▸ 已删除”中彻底清除之前，可按 %1 撤销。</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>A move back or on</source>
        <translation>后退或前进一步</translation>
    </message>
    <message>
        <source>Back to the shelf</source>
        <translation>返回游戏架</translation>
    </message>
    <message>
        <source>Go to a game</source>
        <translation>转到某个游戏</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a date format for QLocale</comment>
        <translation>yyyy&apos;年&apos;M&apos;月&apos;d&apos;日&apos; dddd</translation>
    </message>
    <message>
        <source>It is back on the shelf.</source>
        <translation>已放回游戏架。</translation>
    </message>
    <message>
        <source>Deleted. %1 undoes it.</source>
        <translation>已删除。按 %1 可撤销。</translation>
    </message>
    <message>
        <source>Reading the game</source>
        <translation>正在读取游戏</translation>
    </message>
    <message>
        <source>Saved game, which shows what is hidden and so counts as help</source>
        <translation>存档，会显示隐藏内容，因此算作帮助</translation>
    </message>
    <message>
        <source>Saved game, with its history</source>
        <translation>存档，含历史记录</translation>
    </message>
    <message>
        <source>Backup of the whole shelf</source>
        <translation>整个游戏架的备份</translation>
    </message>
    <message>
        <source>Every result</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Merging %1</source>
        <translation>正在合并 %1</translation>
    </message>
    <message>
        <source>%1 is merged. Games added: %L2.</source>
        <translation>已合并 %1，新增 %L2 局。</translation>
    </message>
</context>
<context>
    <name>parlor::today::ProgressView</name>
    <message>
        <source>On your own</source>
        <translation>独立完成</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有帮助</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Time or length</source>
        <translation>用时或长度</translation>
    </message>
    <message>
        <source>Share of wins</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <comment>the longest run of wins</comment>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Length %1</source>
        <comment>a snake&apos;s length</comment>
        <translation>长度 %1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a number of games</comment>
        <translation>局数</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a number of games</comment>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Games appear here when they are won, lost or drawn.</source>
        <translation>游戏分出胜负或打平后会显示在这里。</translation>
    </message>
    <message>
        <source>Each win</source>
        <translation>每次获胜</translation>
    </message>
    <message>
        <source>Each game</source>
        <translation>每一局</translation>
    </message>
    <message>
        <source>%1, %2: percent won</source>
        <comment>%1 is a game and %2 its level</comment>
        <translation>%1，%2：胜率（%）</translation>
    </message>
    <message>
        <source>%1, %2: seconds to win</source>
        <comment>%1 is a game and %2 its level</comment>
        <translation>%1，%2：获胜用时（秒）</translation>
    </message>
    <message>
        <source>%1, %2: length</source>
        <comment>%1 is a game and %2 its level</comment>
        <translation>%1，%2：长度</translation>
    </message>
</context>
<context>
    <name>parlor::today::ReplayView</name>
    <message>
        <source>Play</source>
        <comment>run the replay</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a move of a game</comment>
        <translation>步</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Back to the shelf</source>
        <translation>返回游戏架</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>parlor::today::ShelfView</name>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Drawn</source>
        <comment>a game&apos;s result</comment>
        <translation>平局</translation>
    </message>
    <message>
        <source>Games on the shelf</source>
        <translation>游戏架上的游戏</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Erase all that is deleted, for good</source>
        <translation>彻底清除所有已删除的内容</translation>
    </message>
    <message>
        <source>Search names, tags and players</source>
        <translation>搜索名称、标签和玩家</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>不限结果</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>已加星</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>不限时间</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>今年</translation>
    </message>
    <message>
        <source>Before this year</source>
        <translation>今年以前</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a verb, on a button</comment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>上次游玩</translation>
    </message>
    <message>
        <source>Nothing here. A game is kept from its first move.</source>
        <translation>这里空空如也。游戏从第一步起就会保存。</translation>
    </message>
    <message>
        <source>The newest %L1 of %L2</source>
        <translation>最新的 %L1 局，共 %L2 局</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>共 %L1 局</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>获胜（有帮助）</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a verb, on a button</comment>
        <translation>打开</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
</TS>
