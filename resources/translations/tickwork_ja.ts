<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Canvas</name>
    <message>
        <source>The view stays black, since the built-in renderer failed: %1</source>
        <translation>組み込みレンダラーが失敗したため、ビューは黒いままです: %1</translation>
    </message>
    <message>
        <source>The renderer failed, and the built-in one takes over: %1</source>
        <translation>レンダラーが失敗したため、組み込みのものに切り替えます: %1</translation>
    </message>
</context>
<context>
    <name>ChildReader</name>
    <message>
        <source>reading was cancelled</source>
        <translation>読み込みはキャンセルされました</translation>
    </message>
    <message>
        <source>it is past the limit of %1 seconds for reading a model</source>
        <translation>モデルの読み込み時間が上限の %1 秒を超えました</translation>
    </message>
    <message>
        <source>it is damaged or cut short: the model reader crashed on it, or passed its limit of time or memory</source>
        <translation>壊れているか、途中で切れています。モデルの読み込み処理がクラッシュしたか、時間またはメモリの上限を超えました</translation>
    </message>
    <message>
        <source>it is damaged, or too large: reading it passed the limit of memory</source>
        <translation>壊れているか、大きすぎます。読み込みがメモリの上限を超えました</translation>
    </message>
    <message>
        <source>the program %1, which reads models, is missing from %2</source>
        <translation>モデルを読み込むプログラム %1 が %2 にありません</translation>
    </message>
    <message>
        <source>the model reader %1 cannot run here, or is from another release of Tickwork</source>
        <translation>モデル読み込み用の %1 はここでは実行できないか、別のリリースの Tickwork のものです</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Print JSON.</source>
        <translation>JSON で出力します。</translation>
    </message>
    <message>
        <source>Exit with 1 if this holds, as in &apos;low_1_percent.by_mean&lt;50&apos; or &apos;findings&gt;0&apos;; may be repeated.</source>
        <translation>条件が成り立てば終了コード 1。例: &apos;low_1_percent.by_mean&lt;50&apos;、&apos;findings&gt;0&apos;。複数指定できます。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 既定: %2。</translation>
    </message>
    <message>
        <source>%1 See %2 --help.</source>
        <translation>%1 %2 --help を参照してください。</translation>
    </message>
    <message>
        <source>Usage: %1 %2

%3
</source>
        <translation>使い方: %1 %2

%3
</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. Usage: %2 %3</source>
        <translation>余分な引数「%1」があります。使い方: %2 %3</translation>
    </message>
    <message>
        <source>A file is missing. Usage: %1 %2</source>
        <translation>ファイルの指定がありません。使い方: %1 %2</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>on or off, default %1</source>
        <translation>on または off、既定 %1</translation>
    </message>
    <message>
        <source>%1 to %2, default %3</source>
        <translation>%1〜%2、既定 %3</translation>
    </message>
    <message>
        <source>Lists the games and their parameters.</source>
        <translation>ゲームとそのパラメータを一覧表示します。</translation>
    </message>
    <message>
        <source>Cannot open a window: there is no usable display. Set DISPLAY or WAYLAND_DISPLAY, or use --headless.</source>
        <translation>ウィンドウを開けません: 使えるディスプレイがありません。DISPLAY か WAYLAND_DISPLAY を設定するか、--headless を使ってください。</translation>
    </message>
    <message>
        <source>Cannot open a window: Qt&apos;s &quot;%1&quot; platform has no display for OpenGL. Use a real display, Xvfb or --headless.</source>
        <translation>ウィンドウを開けません: Qt の「%1」プラットフォームには OpenGL 用のディスプレイがありません。実際のディスプレイ、Xvfb、または --headless を使ってください。</translation>
    </message>
    <message>
        <source>--size: the docks make the view %1x%2. Add --no-docks.</source>
        <translation>--size: パネルがあるためビューは %1x%2 になります。--no-docks を付けてください。</translation>
    </message>
    <message>
        <source>--language: &quot;%1&quot; is not en or ja</source>
        <translation>--language: 「%1」は en でも ja でもありません</translation>
    </message>
    <message>
        <source>runWorkbench was given no games.</source>
        <translation>runWorkbench にゲームが渡されていません。</translation>
    </message>
    <message>
        <source>simulate [options]</source>
        <translation>simulate [オプション]</translation>
    </message>
    <message>
        <source>Runs loop designs against a modelled display, in virtual time.</source>
        <translation>モデル化したディスプレイに対して、各ループ方式を仮想時間で動かします。</translation>
    </message>
    <message>
        <source>variable, book, godot or tickwork. Default: all.</source>
        <translation>variable、book、godot、tickwork のいずれか。既定: すべて。</translation>
    </message>
    <message>
        <source>The display&apos;s rate, 1 to 1000. Default: 60.</source>
        <translation>リフレッシュレート (1〜1000)。既定: 60。</translation>
    </message>
    <message>
        <source>Frames that the driver lets wait for the screen, 0 to 3. Default: 0.</source>
        <translation>ドライバが表示待ちにするフレーム数 (0〜3)。既定: 0。</translation>
    </message>
    <message>
        <source>The display waits for a frame that is late. Default: off.</source>
        <translation>遅れたフレームをディスプレイが待ちます。既定: off。</translation>
    </message>
    <message>
        <source>Godot&apos;s own interpolation. Default: off.</source>
        <translation>Godot 自身の補間。既定: off。</translation>
    </message>
    <message>
        <source>Frames cost what they took in this log. Add --vsync off to keep its timing.</source>
        <translation>このログのフレームタイムを各フレームの負荷にします。元のタイミングを保つには --vsync off を付けます。</translation>
    </message>
    <message>
        <source>For the costs. Default: 1.</source>
        <translation>負荷の乱数用。既定: 1。</translation>
    </message>
    <message>
        <source>--loop: &quot;%1&quot; is not variable, book, godot or tickwork</source>
        <translation>--loop: 「%1」は variable、book、godot、tickwork のどれでもありません</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>The game hangs: nothing has happened for %1 seconds, since tick %2.</source>
        <translation>ゲームが応答しません: ティック %2 から %1 秒間、何も起きていません。</translation>
    </message>
    <message>
        <source>a button</source>
        <translation>ボタン</translation>
    </message>
    <message>
        <source>Cannot render: that needs a display with OpenGL 3.3, though it opens no window. On a server, run it under xvfb-run.</source>
        <translation>動画を作れません。ウィンドウは開きませんが、OpenGL 3.3 のあるディスプレイが必要です。サーバーでは xvfb-run の下で実行してください。</translation>
    </message>
    <message>
        <source>render REPLAY OUT [options]</source>
        <translation>render REPLAY OUT [オプション]</translation>
    </message>
    <message>
        <source>Draws a replay as a video, with no frame ever late. OUT is an .mp4, a .gif or a folder for PNGs.</source>
        <translation>リプレイを、フレームの遅れがない動画にします。OUT は .mp4、.gif、または PNG を入れるフォルダです。</translation>
    </message>
    <message>
        <source>Frames a second. Default: 60, or 50 for a GIF.</source>
        <translation>1 秒あたりのフレーム数。既定: 60、GIF では 50。</translation>
    </message>
    <message>
        <source>The size of the video. Default: 600x480.</source>
        <translation>動画のサイズ。既定: 600x480。</translation>
    </message>
    <message>
        <source>Where it starts. Default: 0.</source>
        <translation>開始ティック。既定: 0。</translation>
    </message>
    <message>
        <source>Where it ends. Default: the replay&apos;s end.</source>
        <translation>終了ティック。既定: リプレイの最後。</translation>
    </message>
    <message>
        <source>The video would overwrite its replay.</source>
        <translation>動画がリプレイを上書きしてしまいます。</translation>
    </message>
    <message>
        <source>The video was cancelled.</source>
        <translation>動画の作成をキャンセルしました。</translation>
    </message>
    <message>
        <source>Wrote %1 frames to %2</source>
        <translation>%1 フレームを %2 に書き出しました</translation>
    </message>
    <message>
        <source>The run is safe, and goes on in the next build. Ctrl+C ends the wait.</source>
        <translation>プレイは残っていて、次のビルドで続きます。Ctrl+C で待つのをやめます。</translation>
    </message>
    <message>
        <source>analyze FILE... [options]</source>
        <translation>analyze FILE... [オプション]</translation>
    </message>
    <message>
        <source>Gives the figures and findings of frame-time logs, and compares several. It reads those of PresentMon, CapFrameX, OCAT, FrameView, MangoHud, FRAPS and MSI Afterburner, and a program&apos;s own.</source>
        <translation>フレームタイムのログの数値と診断を表示し、複数のログを比較します。PresentMon、CapFrameX、OCAT、FrameView、MangoHud、FRAPS、MSI Afterburner のログと、プログラム独自のログを読めます。</translation>
    </message>
    <message>
        <source>Also save a report with charts, as one web page.</source>
        <translation>グラフ付きのレポートも、1 つの Web ページとして保存します。</translation>
    </message>
    <message>
        <source>--html needs a file&apos;s name</source>
        <translation>--html にはファイル名が必要です</translation>
    </message>
    <message>
        <source>--html would overwrite the log %1</source>
        <translation>--html がログ %1 を上書きしてしまいます</translation>
    </message>
    <message>
        <source>measure [options] -- COMMAND...</source>
        <translation>measure [オプション] -- COMMAND...</translation>
    </message>
    <message>
        <source>Where to save the log. Default: the program&apos;s name and the time, in this folder.</source>
        <translation>ログの保存先。既定: このフォルダに、プログラム名と時刻の名前で。</translation>
    </message>
    <message>
        <source>Log for this many seconds, and then end the program.</source>
        <translation>この秒数だけ記録してから、プログラムを終了します。</translation>
    </message>
    <message>
        <source>Print the analysis as JSON, and open no window.</source>
        <translation>分析結果を JSON で出力し、ウィンドウは開きません。</translation>
    </message>
    <message>
        <source>A command is missing, as in: %1 measure -- glxgears</source>
        <translation>コマンドがありません。例: %1 measure -- glxgears</translation>
    </message>
    <message>
        <source>--%1 needs --capture</source>
        <translation>--%1 には --capture が必要です</translation>
    </message>
    <message>
        <source>Up to 3600. Default: 10, or the log&apos;s length.</source>
        <translation>3600 まで。既定: 10、またはログの長さ。</translation>
    </message>
    <message>
        <source>Cannot open a window: this display has neither OpenGL 3.3 nor OpenGL ES 3.0. Install a graphics driver (on Debian, libgl1-mesa-dri), or use --headless.</source>
        <translation>ウィンドウを開けません。このディスプレイでは OpenGL 3.3 も OpenGL ES 3.0 も使えません。グラフィックスドライバー（Debian では libgl1-mesa-dri）を入れるか、--headless を使ってください。</translation>
    </message>
    <message>
        <source>The log of %1 is in %2</source>
        <translation>%1 のログは %2 にあります</translation>
    </message>
    <message>
        <source>The new build does not answer --version, and is passed over.</source>
        <translation>新しいビルドは --version に応答しないため、使いません。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション:</translation>
    </message>
    <message>
        <source>Draw between ticks. Default: on.</source>
        <translation>ティックの間を補間して描画します。既定: on。</translation>
    </message>
    <message>
        <source>Show the game twice: on the left without this, and on the right with it.</source>
        <translation>ゲームを左右に並べます。左はこの機能なし、右はありです。</translation>
    </message>
    <message>
        <source>Runs a program while MangoHud or, on Windows, PresentMon logs it. When it ends, its frame times open in a window.</source>
        <translation>プログラムを実行し、MangoHud (Windows では PresentMon) でログを取ります。終了すると、フレームタイムをウィンドウで開きます。</translation>
    </message>
    <message>
        <source>Also fail when this holds for a watched value; may be repeated.</source>
        <translation>ウォッチ値がこの条件を満たしたときも失敗とします。複数指定できます。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>結果を JSON で出力します。</translation>
    </message>
    <message>
        <source>The result would overwrite %1, which is an input.</source>
        <translation>結果を保存すると、入力の %1 が上書きされます。</translation>
    </message>
    <message>
        <source>%1 s: shrinking a failure; %2 inputs are left</source>
        <translation>%1 秒: 失敗するリプレイを短縮中。残りの入力は %2 個</translation>
    </message>
    <message>
        <source>%1 s: %2 ticks tried</source>
        <translation>%1 秒: %2 ティックを試しました</translation>
    </message>
    <message>
        <source>The replay is in %1. To stop just before the failure, open it with --seek %2.</source>
        <translation>リプレイは %1 にあります。失敗の直前で止めるには、--seek %2 を付けて開いてください。</translation>
    </message>
    <message>
        <source>explore --output FILE [options]</source>
        <translation>explore --output FILE [オプション]</translation>
    </message>
    <message>
        <source>Plays a game with generated input until it throws, crashes, hangs, shows a NaN or meets a condition, and saves a short replay of that. The exit status is 1 if it finds a failure.</source>
        <translation>例外、クラッシュ、ハング、NaN、または指定した条件に至るまで、生成した入力でゲームをプレイし、その短いリプレイを保存します。失敗が見つかると終了ステータスは 1 になります。</translation>
    </message>
    <message>
        <source>Where to save the replay of a failure.</source>
        <translation>失敗したリプレイの保存先。</translation>
    </message>
    <message>
        <source>One of: %1. Default: the first.</source>
        <translation>%1 のいずれか。既定は最初のものです。</translation>
    </message>
    <message>
        <source>Set one of the game&apos;s parameters; may be repeated.</source>
        <translation>ゲームのパラメータを設定します。複数指定できます。</translation>
    </message>
    <message>
        <source>The random seed of the game and of the search. Default: 1.</source>
        <translation>ゲームと探索の乱数シード。既定は 1 です。</translation>
    </message>
    <message>
        <source>Start from the end of this replay.</source>
        <translation>このリプレイの終わりから始めます。</translation>
    </message>
    <message>
        <source>Search for at most this long. Default: %1.</source>
        <translation>探索する時間の上限。既定は %1 です。</translation>
    </message>
    <message>
        <source>shrink REPLAY OUT [options]</source>
        <translation>shrink REPLAY OUT [オプション]</translation>
    </message>
    <message>
        <source>Cuts a replay that fails down to few inputs and ticks that fail in the same way.</source>
        <translation>失敗するリプレイを、同じ失敗が起きる少数の入力とティックにまで短縮します。</translation>
    </message>
    <message>
        <source>Shrink for at most this long. Default: %1.</source>
        <translation>短縮にかける時間の上限。既定は %1 です。</translation>
    </message>
    <message>
        <source>This log holds samples and not every frame, so the results mean little.</source>
        <translation>このログは全フレームではなくサンプルなので、結果は当てになりません。</translation>
    </message>
    <message>
        <source>This assumes that each logged frame time was all painting, that it would take as long under any loop, and that ticks add only the tick cost. A log does not say how its own game kept time.</source>
        <translation>記録されたフレームタイムはすべて描画時間で、どのループでも同じだけかかり、ティックはティック負荷だけを加えると仮定しています。元のゲームの時間管理はログからは分かりません。</translation>
    </message>
    <message>
        <source>This run crashed, and it still fails. %1</source>
        <translation>このプレイはクラッシュしており、今も失敗します。%1</translation>
    </message>
    <message>
        <source>The replay is in %1.</source>
        <translation>リプレイは %1 にあります。</translation>
    </message>
    <message>
        <source>How many processes search at once. Default: one for each core.</source>
        <translation>同時に探索するプロセスの数。既定はコアごとに 1 つです。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>何も保存していません。</translation>
    </message>
    <message>
        <source>%1 has this build&apos;s hashes. They differ from the old ones from tick %2.</source>
        <translation>このビルドのハッシュを %1 に保存しました。ティック %2 から、元のハッシュと異なります。</translation>
    </message>
    <message>
        <source>%1 has this build&apos;s hashes.</source>
        <translation>このビルドのハッシュを %1 に保存しました。</translation>
    </message>
    <message>
        <source>verify FILE [options]</source>
        <translation>verify FILE [オプション]</translation>
    </message>
    <message>
        <source>Runs a replay again and compares its scenes. The exit status is 0 if it reproduces, 1 if it differs, and 3 if it could not be checked.</source>
        <translation>リプレイを再実行し、シーンを比較します。終了ステータスは、再現すれば 0、異なれば 1、確認できなければ 3 です。</translation>
    </message>
    <message>
        <source>Save the same inputs with this build&apos;s hashes, and check those.</source>
        <translation>同じ入力をこのビルドのハッシュで保存し、それを検証します。</translation>
    </message>
    <message>
        <source>--%1 needs a file&apos;s name</source>
        <translation>--%1 にはファイル名が必要です</translation>
    </message>
    <message>
        <source>This run crashed at tick %1, and no longer does.</source>
        <translation>このプレイはティック %1 でクラッシュしていましたが、今はクラッシュしません。</translation>
    </message>
    <message>
        <source>%1 holds at no tick.</source>
        <translation>%1 はどのティックでも成り立ちません。</translation>
    </message>
    <message>
        <source>Also exit with 1 if this holds for a watched value, and name the first such tick. May be repeated.</source>
        <translation>ウォッチ値がこの条件を満たしたときも 1 で終了し、その最初のティックを示します。複数指定できます。</translation>
    </message>
    <message>
        <source>English or Japanese. Default: as chosen in the View menu, or else the system&apos;s.</source>
        <translation>英語または日本語。既定: 「表示」メニューで選んだ言語、なければシステムの言語。</translation>
    </message>
</context>
<context>
    <name>Condition</name>
    <message>
        <source>&quot;%1&quot; is not NAME&lt;VALUE; the comparisons are &lt;, &lt;=, &gt;, &gt;=, == and !=</source>
        <translation>「%1」は NAME&lt;VALUE の形ではありません。使える比較は &lt;、&lt;=、&gt;、&gt;=、==、!= です</translation>
    </message>
    <message>
        <source>The game never watched a value named &quot;%1&quot;.</source>
        <translation>「%1」という名前のウォッチ値は一度も現れませんでした。</translation>
    </message>
    <message>
        <source>It watches: %1.</source>
        <translation>ウォッチ値は次のとおりです: %1。</translation>
    </message>
    <message>
        <source>The game has not watched a value named &quot;%1&quot; so far.</source>
        <translation>今のところ、「%1」という名前のウォッチ値は現れていません。</translation>
    </message>
</context>
<context>
    <name>ConditionCheck</name>
    <message>
        <source>Failed %1: at tick %2 it is %3.</source>
        <translation>%1 に該当しました: ティック %2 での値は %3 です。</translation>
    </message>
</context>
<context>
    <name>CopyFault</name>
    <message>
        <source>The game&apos;s copy shares state with the original: running a copy from tick %1 changed the original. Look for a pointer, a shared_ptr or a static.</source>
        <translation>ゲームのコピーが、元のゲームと状態を共有しています。ティック %1 のコピーを実行すると、元のゲームが変化しました。ポインタ、shared_ptr、static 変数を確認してください。</translation>
    </message>
    <message>
        <source>The game&apos;s copy points into the original: a copy from tick %1 changed when the original ran. Look for a pointer, a reference or a lambda that captures this.</source>
        <translation>ゲームのコピーが、元のゲームの内部を指しています。元のゲームを実行すると、ティック %1 のコピーが変化しました。ポインタ、参照、this をキャプチャしたラムダを確認してください。</translation>
    </message>
    <message>
        <source>The game&apos;s copy forgets some state: a copy from tick %1 does not go on as the original does. Look for a member that its copy constructor leaves out.</source>
        <translation>ゲームのコピーから、状態の一部が抜けています。ティック %1 のコピーは、元のゲームと同じようには進みません。コピーコンストラクタで写し忘れたメンバーがないか確認してください。</translation>
    </message>
    <message>
        <source>The game&apos;s copy from tick %1 went another way than the original. It shares state with the original, points into it or forgets some, or the game depends on something outside its ticks.</source>
        <translation>ティック %1 で作ったゲームのコピーが、元のゲームと違う進み方をしました。状態の共有、元のゲームを指すポインタ、状態の写し忘れのいずれかがあるか、ゲームがティックの外の何かに依存しています。</translation>
    </message>
    <message>
        <source>The game&apos;s copy from tick %1 threw an exception where the original did not. Look for a member that its copy constructor leaves out.</source>
        <translation>ティック %1 で作ったゲームのコピーが、元のゲームでは起きない例外を投げました。コピーコンストラクタで写し忘れたメンバーがないか確認してください。</translation>
    </message>
</context>
<context>
    <name>CrashReport</name>
    <message>
        <source>%1: The game crashed in %2 at tick %3.</source>
        <translation>%1: ゲームがティック %3 の %2 でクラッシュしました。</translation>
    </message>
    <message>
        <source>%1: The program crashed outside the game, after tick %3.</source>
        <translation>%1: ティック %3 の後、ゲームの外でプログラムがクラッシュしました。</translation>
    </message>
    <message>
        <source>%1: The run could not be saved.</source>
        <translation>%1: プレイを保存できませんでした。</translation>
    </message>
    <message>
        <source>%1: Its values were not written. To get them, run: %1 replay &quot;%2&quot; --values &quot;%4&quot;</source>
        <translation>%1: ウォッチ値は書き出されていません。取り出すには次を実行してください: %1 replay &quot;%2&quot; --values &quot;%4&quot;</translation>
    </message>
    <message>
        <source>%1: The run is in %2</source>
        <translation>%1: プレイの保存先: %2</translation>
    </message>
    <message>
        <source>%1: To stop just before the crash, open it with --seek %3.</source>
        <translation>%1: クラッシュの直前で止めるには --seek %3 を付けて開いてください。</translation>
    </message>
    <message>
        <source>%1: That was in a check of the game&apos;s copy, which may forget a member, or point into the original.</source>
        <translation>%1: これはゲームのコピーの検査中に起きました。コピーがメンバーを写し忘れているか、元のゲームの内部を指している可能性があります。</translation>
    </message>
    <message>
        <source>%1: That was a copy of the game, from a rewind or a prediction.</source>
        <translation>%1: これは、巻き戻しか予測で作ったゲームのコピーで起きました。</translation>
    </message>
</context>
<context>
    <name>DockLayout</name>
    <message>
        <source>it is damaged, so the docks have their default places</source>
        <translation>壊れているため、パネルは既定の配置になります</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>Measuring…</source>
        <translation>計測中…</translation>
    </message>
    <message>
        <source>Ticks run back to back: %1 a second, %2 times real time.</source>
        <translation>ティックを間隔なしで実行中: 毎秒 %1 回、実時間の %2 倍です。</translation>
    </message>
    <message>
        <source>Ticks take %1 but %2 is allowed: the game runs at %3 speed.</source>
        <translation>ティックに %1 かかっていますが、使えるのは %2 です。処理落ちして %3 の速さで進んでいます。</translation>
    </message>
    <message>
        <source>The loop fell further behind than max lag allows, and dropped %1 of game time.</source>
        <translation>ループの遅れが許容上限を超えたため、ゲーム時間 %1 を捨てました。</translation>
    </message>
    <message>
        <source>Ticks arrive late: %1 of frames had to hold the picture until the next one came.</source>
        <translation>ティックが遅れています: フレームの %1 が、次のティックが届くまで同じ絵のままでした。</translation>
    </message>
    <message>
        <source>Motion judders by %1: at %2 UPS and %3 FPS, %4 of frames repeat the one before.</source>
        <translation>動きにがたつきがあります（誤差 %1）。%2 UPS・%3 FPS では、フレームの %4 が直前と同じ絵です。</translation>
    </message>
    <message>
        <source>Motion judders by %1: at %2 UPS and %3 FPS, some frames get more ticks than others.</source>
        <translation>動きにがたつきがあります（誤差 %1）。%2 UPS・%3 FPS では、フレームごとのティック数がそろいません。</translation>
    </message>
    <message>
        <source> Switch interpolation on (F7).</source>
        <translation>補間をオンにしてください (F7)。</translation>
    </message>
    <message>
        <source>A hitch: one frame took %1, where most take %2. Ctrl+H shows why.</source>
        <translation>ヒッチ: 通常 %2 のところ、1 フレームに %1 かかりました。理由は Ctrl+H で見られます。</translation>
    </message>
    <message>
        <source>Frames take %1 (%2 to paint) but %3 is allowed: %4 FPS. The game keeps its speed, at %5 UPS.</source>
        <translation>フレームに %1 (描画は %2) かかっていますが、使えるのは %3 です: %4 FPS。ゲームは %5 UPS で速さを保っています。</translation>
    </message>
    <message>
        <source>Frames reach the screen unevenly, so motion is off by %1 a frame.</source>
        <translation>フレームの表示間隔が不ぞろいで、動きが 1 フレームあたり %1 ずれています。</translation>
    </message>
    <message>
        <source>Smooth: the game is updated %1 times a second, and drawn %2 times.</source>
        <translation>なめらかです: ゲームは毎秒 %1 回更新され、%2 回描画されています。</translation>
    </message>
    <message>
        <source>Starved: the next tick had not arrived, so it held tick %1.</source>
        <translation>ティック未着: 次のティックが届かず、ティック %1 のままでした。</translation>
    </message>
    <message>
        <source>It shows tick %1, unblended.</source>
        <translation>ティック %1 を補間せずに表示しています。</translation>
    </message>
    <message>
        <source>It blends ticks %1 and %2, %3 of the way.</source>
        <translation>ティック %1 と %2 の間を %3 の位置で補間しています。</translation>
    </message>
    <message>
        <source>On time; painting took %1.</source>
        <translation>間に合いました。描画は %1 でした。</translation>
    </message>
    <message>
        <source>No deadline; painting took %1.</source>
        <translation>期限はありません。描画は %1 でした。</translation>
    </message>
    <message>
        <source>Late: the thread that draws was busy with something else, or held up.</source>
        <translation>遅れ: 描画スレッドがほかの処理でふさがっていたか、待たされました。</translation>
    </message>
    <message>
        <source>Late: painting took %1, and a frame is allowed %2.</source>
        <translation>遅れ: 描画に %1 かかりました。1 フレームに使えるのは %2 です。</translation>
    </message>
    <message>
        <source>Late: composing and swapping the window took %1, and painting %2.</source>
        <translation>遅れ: ウィンドウの合成とスワップに %1、描画に %2 かかりました。</translation>
    </message>
    <message>
        <source>On screen %1 after that.</source>
        <translation>その %1 後に表示されました。</translation>
    </message>
    <message>
        <source>It never reached the screen.</source>
        <translation>画面には表示されませんでした。</translation>
    </message>
    <message>
        <source>Frame of %1. %2
%3</source>
        <translation>%1 のフレーム。%2
%3</translation>
    </message>
    <message>
        <source>Times end on screen, as the graphics driver reports them.</source>
        <translation>時間は、グラフィックスドライバが報告する表示時刻までです。</translation>
    </message>
    <message>
        <source>Times end on screen, as the compositor reports them.</source>
        <translation>時間は、コンポジタが報告する表示時刻までです。</translation>
    </message>
    <message>
        <source>This system does not say when a frame is shown. Times end at the swap, and leave out the driver&apos;s queue.</source>
        <translation>この環境では表示時刻を取得できません。時間はスワップまでで、ドライバのキューは含みません。</translation>
    </message>
    <message>
        <source>Not in effect: at max speed there is no wait to fill.</source>
        <translation>無効: 最高速では埋める待ち時間がありません。</translation>
    </message>
    <message>
        <source>Not in effect: copying the game and ticking it take over a third of a tick&apos;s interval.</source>
        <translation>無効: ゲームのコピーと更新に、ティック間隔の 3 分の 1 以上かかります。</translation>
    </message>
    <message>
        <source>Not in effect: the game&apos;s copies keep throwing exceptions.</source>
        <translation>無効: ゲームのコピーが例外を投げ続けています。</translation>
    </message>
    <message>
        <source>Tick %1 started %2 after it was due, and took %3.</source>
        <translation>ティック %1 は予定より %2 遅れて始まり、%3 かかりました。</translation>
    </message>
    <message>
        <source>%1 of game time was dropped before it.</source>
        <translation>その前にゲーム時間 %1 を捨てました。</translation>
    </message>
    <message>
        <source>Nothing reaches the screen: the view paints, but Qt does not swap its window. A direct view may work.</source>
        <translation>画面に何も表示されていません。ビューは描画していますが、Qt がウィンドウをスワップしていません。ダイレクトビューなら表示できる場合があります。</translation>
    </message>
    <message>
        <source>Times end where the compositor takes the frame. The screen is later, often by one refresh.</source>
        <translation>時刻は、コンポジターがフレームを受け取った時点までです。画面に出るのはその後で、多くの場合 1 リフレッシュ遅れます。</translation>
    </message>
    <message>
        <source>Qt takes %1 of each %2 frame to compose the window.</source>
        <translation>%2 のフレームのうち %1 を、Qt によるウィンドウの合成に使っています。</translation>
    </message>
    <message>
        <source> To skip that, set View to direct, under More settings.</source>
        <translation>省くには、詳細設定でビューをダイレクトにしてください。</translation>
    </message>
    <message>
        <source>Not in effect: this game was not made to be copied.</source>
        <translation>無効: このゲームはコピーできるように作られていません。</translation>
    </message>
    <message>
        <source>Times end at the refresh of the desktop that took the frame. The screen is later, often by one refresh.</source>
        <translation>時刻は、フレームを受け取ったデスクトップのリフレッシュまでです。画面への表示はその後で、多くの場合 1 リフレッシュ遅れます。</translation>
    </message>
    <message>
        <source>A stress test is adding work. %1</source>
        <translation>負荷テストで処理を追加しています。%1</translation>
    </message>
    <message>
        <source>Choppy: frames are on time, but only %1 a second are drawn. Motion needs about 24.</source>
        <translation>コマ落ちして見えます。フレームは予定どおりですが、毎秒 %1 枚しか描画していません。動いて見えるには 24 枚ほど必要です。</translation>
    </message>
    <message>
        <source>On time now, but %1 s ago the picture stood still for %2.</source>
        <translation>今は予定どおりですが、%1 秒前に絵が止まりました（%2）。</translation>
    </message>
    <message>
        <source>Not in effect: this game&apos;s copy does not go on as the original does.</source>
        <translation>無効: このゲームのコピーは、元のゲームと同じようには進みません。</translation>
    </message>
</context>
<context>
    <name>ExploreDialog</name>
    <message>
        <source>Find a bug</source>
        <translation>バグを探す</translation>
    </message>
    <message>
        <source>Plays this game with generated input until it throws, crashes, hangs or shows a NaN. A short run that does so then opens, paused just before the failure.</source>
        <translation>例外、クラッシュ、ハング、NaN のいずれかが起きるまで、生成した入力でこのゲームをプレイします。見つかると、それを再現する短いプレイを開き、失敗の直前で一時停止します。</translation>
    </message>
    <message>
        <source>A watched value, as in: lives &lt; 0</source>
        <translation>ウォッチ値の条件。例: lives &lt; 0</translation>
    </message>
    <message>
        <source>Also &amp;fail if</source>
        <translation>失敗とする条件(&amp;F)</translation>
    </message>
    <message>
        <source>At most, in &amp;seconds</source>
        <translation>上限の秒数(&amp;S)</translation>
    </message>
    <message>
        <source>Start from the &amp;present tick</source>
        <translation>現在のティックから始める(&amp;P)</translation>
    </message>
</context>
<context>
    <name>FailIf</name>
    <message>
        <source>--fail-if: there is no figure &quot;%1&quot;; there are: %2</source>
        <translation>--fail-if: 「%1」という数値はありません。あるもの: %2</translation>
    </message>
    <message>
        <source>Failed %1: it is %2.</source>
        <translation>%1 に該当しました: 値は %2 です。</translation>
    </message>
    <message>
        <source>Failed %1: this log does not tell %2.</source>
        <translation>%1 は不合格です: このログからは %2 が分かりません。</translation>
    </message>
    <message>
        <source>--fail-if: no figure of a log is negative, so &quot;%1&quot; checks nothing</source>
        <translation>--fail-if: ログの数値は負にならないため、「%1」では何も検査できません</translation>
    </message>
</context>
<context>
    <name>FigureRow</name>
    <message>
        <source>%1 FPS</source>
        <translation>%1 FPS</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Frames over their total time.</source>
        <translation>フレーム数を合計時間で割った値です。</translation>
    </message>
    <message>
        <source>Median (p50)</source>
        <translation>中央値 (p50)</translation>
    </message>
    <message>
        <source>Half of the frames are no longer.</source>
        <translation>半数のフレームがこの時間以下です。</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>99 frames in 100 are no longer.</source>
        <translation>99% のフレームがこの時間以下です。</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>1% low, by mean</source>
        <translation>1% Low (平均)</translation>
    </message>
    <message>
        <source>1% low</source>
        <translation>1% Low</translation>
    </message>
    <message>
        <source>The mean of the longest 1% of frames.</source>
        <translation>長い方から 1% のフレームの平均です。</translation>
    </message>
    <message>
        <source>1% low, by rank</source>
        <translation>1% Low (順位)</translation>
    </message>
    <message>
        <source>The shortest of the longest 1% of frames.</source>
        <translation>長い方から 1% のフレームのうち、最も短いものです。</translation>
    </message>
    <message>
        <source>1% low, by time</source>
        <translation>1% Low (時間)</translation>
    </message>
    <message>
        <source>The frame at which the longest frames first add up to 1% of the time.</source>
        <translation>長い順に足して、合計時間の 1% に達したときのフレームです。</translation>
    </message>
    <message>
        <source>0.1% low</source>
        <translation>0.1% Low</translation>
    </message>
    <message>
        <source>The mean of the longest 0.1% of frames.</source>
        <translation>長い方から 0.1% のフレームの平均です。</translation>
    </message>
    <message>
        <source>Hitches</source>
        <translation>ヒッチ</translation>
    </message>
    <message>
        <source>Visible pauses, in which a frame takes over 2.5 times as long as those before it. The graph marks them in red.</source>
        <translation>目に見える停止で、フレームがそれまでの 2.5 倍を超える時間かかったものです。グラフでは赤い印が付きます。</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>Frames</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>サンプル %1</translation>
    </message>
    <message>
        <source>%1 on screen</source>
        <translation>表示 %1</translation>
    </message>
    <message>
        <source>%1 presented</source>
        <translation>Present %1</translation>
    </message>
    <message>
        <source>What the figures below describe.</source>
        <translation>以下の数値の対象です。</translation>
    </message>
    <message>
        <source>As presented</source>
        <translation>Present 側</translation>
    </message>
    <message>
        <source>The times at which the game handed its frames over.</source>
        <translation>ゲームがフレームを渡した時刻です。</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>表示側</translation>
    </message>
    <message>
        <source>The times at which frames reached the screen.</source>
        <translation>フレームが画面に出た時刻です。</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Dropped frames</source>
        <translation>未表示フレーム</translation>
    </message>
    <message>
        <source>Presented, but never on screen.</source>
        <translation>Present されたものの、表示されなかったフレームです。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>ボトルネック</translation>
    </message>
    <message>
        <source>What sets the frame rate. It takes a log with the CPU&apos;s and the GPU&apos;s busy times.</source>
        <translation>フレームレートを決めているものです。CPU と GPU の稼働時間を含むログが必要です。</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>プロセス</translation>
    </message>
    <message>
        <source>better</source>
        <translation>改善</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>悪化</translation>
    </message>
    <message>
        <source>Game time between two frames, less their time apart on screen. It is seen as judder.</source>
        <translation>2 フレーム間のゲーム時間から、画面上での間隔を引いたものです。ジャダーとして見えます。</translation>
    </message>
    <message>
        <source>Animation error, rms</source>
        <translation>アニメ誤差 (RMS)</translation>
    </message>
    <message>
        <source>Animation error, max</source>
        <translation>アニメ誤差 (最大)</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1 (推定)</translation>
    </message>
    <message>
        <source>From when the game hands a frame over until it is on screen.</source>
        <translation>ゲームがフレームを渡してから画面に出るまでの時間です。</translation>
    </message>
    <message>
        <source>To screen, median</source>
        <translation>画面まで (中央値)</translation>
    </message>
    <message>
        <source>To screen, p99</source>
        <translation>画面まで (p99)</translation>
    </message>
    <message>
        <source>From a key or the mouse until the first frame after it is on screen.</source>
        <translation>キーやマウスの入力から、その後の最初のフレームが画面に出るまでの時間です。</translation>
    </message>
    <message>
        <source>From input, median</source>
        <translation>入力から (中央値)</translation>
    </message>
    <message>
        <source>From input, p99</source>
        <translation>入力から (p99)</translation>
    </message>
    <message>
        <source>Motion and latency</source>
        <translation>動きと遅延</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>標準出力</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must end in .csv (a row a frame) or .json (Chrome trace events)</source>
        <translation>「%1」の末尾は .csv (1 フレーム 1 行) か .json (Chrome トレースイベント) にしてください</translation>
    </message>
    <message>
        <source>there is no picture to save</source>
        <translation>保存する画像がありません</translation>
    </message>
    <message>
        <source>its name, or its folder&apos;s, is not valid UTF-8; rename it</source>
        <translation>ファイル名かフォルダ名が正しい UTF-8 ではありません。名前を変えてください</translation>
    </message>
    <message>
        <source>a run is being recorded into it</source>
        <translation>プレイを記録中のファイルです</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>One hitch: its longest frame is %1, at %2, where the usual frame takes %3.</source>
        <translation>ヒッチが 1 回あります。最長は %1（%2時点）で、通常のフレームは %3 です。</translation>
    </message>
    <message>
        <source>%1 hitches with no steady beat. The longest is %2, at %3; the usual frame takes %4.</source>
        <translation>周期のないヒッチが %1 回あります。最長は %2（%3時点）で、通常のフレームは %4 です。</translation>
    </message>
    <message>
        <source> So quick a beat often comes from a cap or a tick rate that does not divide the refresh rate.</source>
        <translation>これほど短い周期は、リフレッシュレートを割り切れない FPS 上限やティックレートが原因のことがよくあります。</translation>
    </message>
    <message>
        <source> Look for something that runs with that period, in the game or beside it, such as a save, a collection or a monitoring tool.</source>
        <translation>セーブ、GC、監視ツールなど、ゲームの内外でその周期で動くものを探してください。</translation>
    </message>
    <message>
        <source>Long and short frames alternate in %1 of the run, such as %2 and %3 near %4, which feels like the lower rate. Try a cap near %5 FPS, and look for work that is done in every second frame.</source>
        <translation>全体の %1 で長いフレームと短いフレームが交互に現れ （例: %4付近の %2 と %3）、低い方のレートに感じられます。%5 FPS 前後の上限を試し、1 フレームおきの処理を探してください。</translation>
    </message>
    <message>
        <source>%1 of frames take about %2 (%3 FPS), as they would under a cap that counts whole milliseconds. If %4 FPS was meant, wait for absolute deadlines of %5 instead.</source>
        <translation>フレームの %1 が約 %2 (%3 FPS) で、整数ミリ秒で待つ FPS 制限の特徴です。%4 FPS のつもりなら、%5 刻みの絶対時刻を待つようにしてください。</translation>
    </message>
    <message>
        <source>%1 of frames take %2: the rate is locked at half of %3 Hz. With vsync, a frame that just misses one refresh waits for the next. Unless that is meant, try making frames cheaper than %4, or triple buffering.</source>
        <translation>フレームの %1 が %2 で、%3 Hz の半分に固定されています。垂直同期では、リフレッシュにわずかに遅れたフレームは次まで待ちます。意図したものでなければ、フレームを %4 より軽くするか、トリプルバッファリングを試してください。</translation>
    </message>
    <message>
        <source>Frame times jump about, with no pattern: %1 of frames differ from the one before by more than %2, where the usual frame takes %3. Try a cap that the longer frames can meet.</source>
        <translation>フレームタイムが不規則にばらついています: 通常のフレームは %3 ですが、%1 のフレームが直前と %2 以上違います。長いフレームでも間に合う上限を試してください。</translation>
    </message>
    <message>
        <source>Frames are presented evenly, every %1, but %2 stay on screen much longer or shorter than the rest, up to %3.</source>
        <translation>フレームは %1 ごとに均等に Present されていますが、%2 は表示時間がほかと大きく違い、最長 %3 です。</translation>
    </message>
    <message>
        <source>The picture stood still for %1 at %2, though frames were presented without such a gap (usually every %3).</source>
        <translation>画面が %1 止まりました（%2時点）が、Present にはそのような間隔はありません (通常 %3 ごと)。</translation>
    </message>
    <message>
        <source> The unevenness arises after the game presents. Try full screen, a cap that divides the refresh rate, or a variable refresh rate.</source>
        <translation>ばらつきはゲームが Present した後に生じています。フルスクリーン、リフレッシュレートを割り切れる上限、可変リフレッシュレートを試してください。</translation>
    </message>
    <message>
        <source>The spiral of death: a tick takes %1 but covers only %2, so catching up adds to the debt, and the loop falls ever further behind. Bound the catch-up, or lower UPS.</source>
        <translation>死のスパイラル: 1 ティックに %1 かかるのに %2 しか進まないため、追いつこうとするほど遅れが増えます。追いつく回数を制限するか、UPS を下げてください。</translation>
    </message>
    <message>
        <source>This log holds %1 samples of the frame rate, not every frame, so it cannot show lows or hitches. Record every frame, with PresentMon or with MangoHud&apos;s log_interval=0.</source>
        <translation>このログは全フレームではなくフレームレートのサンプル %1 個のため、Low やヒッチは分かりません。PresentMon か、MangoHud の log_interval=0 で全フレームを記録してください。</translation>
    </message>
    <message>
        <source>Hitches that are off the steady beat: %1. The longest is %2, at %3; the usual frame takes %4.</source>
        <translation>一定の周期から外れたヒッチ: %1 回。最長は %2（%3時点）で、通常のフレームは %4 です。</translation>
    </message>
    <message>
        <source> On screen, the picture stood still for as long as %1.</source>
        <translation>画面は最長 %1 止まりました。</translation>
    </message>
    <message>
        <source> Profile what the game did then: loading and compiling shaders are common causes.</source>
        <translation>その時点のゲームの処理をプロファイルしてください。ロードやシェーダーのコンパイルがよくある原因です。</translation>
    </message>
    <message>
        <source>There is a gap of %1 at %2, where the usual frame takes %3. So near the start, the logging tool itself is a likely cause.</source>
        <translation>%1 の空白があります（%2時点）。通常のフレームは %3 です。開始直後のため、計測ツール自体が原因の可能性があります。</translation>
    </message>
    <message>
        <source>%1 frames (%2) were dropped: the game presented them, but they never reached the screen.</source>
        <translation>%1 フレーム (%2) が表示されませんでした。ゲームは Present しましたが、画面には出ていません。</translation>
    </message>
    <message>
        <source> The window was probably hidden or minimised, so these figures are not what a player would see.</source>
        <translation>ウィンドウが隠れていたか最小化されていたと思われ、この数値はプレイヤーの見え方とは異なります。</translation>
    </message>
    <message>
        <source> That happens when frames come faster than the display can show them. A cap at the refresh rate saves the wasted work.</source>
        <translation>ディスプレイが表示できるより速くフレームが来ると起こります。リフレッシュレートに上限を合わせると無駄を省けます。</translation>
    </message>
    <message>
        <source>A long frame comes every %1, taking up to %2 where the usual frame takes %3.</source>
        <translation>長いフレームが一定の周期（%1）で現れ、最長は %2 です。通常のフレームは %3 です。</translation>
    </message>
    <message>
        <source> It is the longest of %1 such gaps.</source>
        <translation>このような空白は %1 回あり、これが最長です。</translation>
    </message>
    <message>
        <source>Samples, not frames</source>
        <translation>フレームではなくサンプル</translation>
    </message>
    <message>
        <source>Hitches</source>
        <translation>ヒッチ</translation>
    </message>
    <message>
        <source>Long frames on a steady beat</source>
        <translation>一定周期の長いフレーム</translation>
    </message>
    <message>
        <source>Long and short frames alternate</source>
        <translation>長いフレームと短いフレームが交互</translation>
    </message>
    <message>
        <source>A cap that counts whole milliseconds</source>
        <translation>ミリ秒単位の FPS 上限</translation>
    </message>
    <message>
        <source>Locked at half the refresh rate</source>
        <translation>リフレッシュレートの半分に固定</translation>
    </message>
    <message>
        <source>Uneven frame times</source>
        <translation>フレームタイムのばらつき</translation>
    </message>
    <message>
        <source>Uneven on screen</source>
        <translation>表示のばらつき</translation>
    </message>
    <message>
        <source>The spiral of death</source>
        <translation>死のスパイラル</translation>
    </message>
    <message>
        <source>A gap as the log starts</source>
        <translation>ログ開始直後の空白</translation>
    </message>
    <message>
        <source>Dropped frames</source>
        <translation>未表示フレーム</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>軽度</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>中程度</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>重度</translation>
    </message>
    <message>
        <source>Frames that take about twice as long as their neighbours: %1. The longest is %2, at %3; the usual frame takes %4. With vsync, each is a missed refresh. Lighter settings or a lower cap leave time to spare.</source>
        <translation>前後の約 2 倍かかったフレーム: %1 個。最長は %2（%3時点）で、通常のフレームは %4 です。垂直同期では、それぞれリフレッシュを 1 回逃しています。設定を軽くするか上限を下げると余裕ができます。</translation>
    </message>
    <message>
        <source>Late frames</source>
        <translation>遅れたフレーム</translation>
    </message>
    <message>
        <source> The present mode changes just then, which is the likely cause.</source>
        <translation> ちょうどそのとき Present モードが変わっており、それが原因と考えられます。</translation>
    </message>
    <message>
        <source>Motion is uneven: %1 of the frames show a moment that is off by about %2, and by up to %3.</source>
        <translation>動きが不均一です: フレームの %1 で、表示される時点が約 %2、最大 %3 ずれています。</translation>
    </message>
    <message>
        <source> It is plainest from %1 to %2.</source>
        <translation> 最も目立つのは %1 から %2 です。</translation>
    </message>
    <message>
        <source> Game time moves in whole ticks of %1, so the game seems to run at %2 UPS and to draw without interpolation.</source>
        <translation> ゲーム時間が %1 のティック単位で進んでいるため、ゲームは %2 UPS で動き、補間なしで描画しているようです。</translation>
    </message>
    <message>
        <source> The frames that are dropped make motion skip. Try vsync, or a variable refresh rate.</source>
        <translation> 未表示フレームのせいで動きが飛びます。垂直同期か可変リフレッシュレートを試してください。</translation>
    </message>
    <message>
        <source> Try stepping the game by the time that frames stay on screen, and not by when the CPU gets to them.</source>
        <translation> CPU が処理を始めた時刻ではなく、フレームが画面に出ている時間でゲームを進めてみてください。</translation>
    </message>
    <message>
        <source>The log has no game times, so this is only PresentMon&apos;s estimate, from when the CPU began each frame.</source>
        <translation>ログにゲーム時間がないため、これは CPU が各フレームを始めた時刻による PresentMon の推定にすぎません。</translation>
    </message>
    <message>
        <source>%1 FPS from %2 to %3</source>
        <translation>%2 から %3 まで %1 FPS</translation>
    </message>
    <message>
        <source>%1, CPU-bound</source>
        <translation>%1、CPU バウンド</translation>
    </message>
    <message>
        <source>%1, GPU-bound</source>
        <translation>%1、GPU バウンド</translation>
    </message>
    <message>
        <source>%1, held by vsync or a cap</source>
        <translation>%1、垂直同期か上限による制限</translation>
    </message>
    <message>
        <source>Each frame is copied, and then shown by the desktop&apos;s compositor, which costs a refresh or more of latency and rules out a variable refresh rate.</source>
        <translation>各フレームはコピーされてからデスクトップのコンポジタが表示するため、遅延が 1 リフレッシュ以上増え、可変リフレッシュレートも使えません。</translation>
    </message>
    <message>
        <source>The desktop&apos;s compositor shows the frames, which costs about a refresh of latency.</source>
        <translation>デスクトップのコンポジタがフレームを表示するため、遅延が約 1 リフレッシュ増えます。</translation>
    </message>
    <message>
        <source>Each frame is copied straight onto the screen, which costs some GPU time and can tear.</source>
        <translation>各フレームは画面へ直接コピーされるため、GPU 時間を少し使い、ティアリングが起こることがあります。</translation>
    </message>
    <message>
        <source>Frames go straight to the screen, which is the quickest way.</source>
        <translation>フレームは直接画面に出ます。最も速い経路です。</translation>
    </message>
    <message>
        <source>The mode is &quot;%1&quot;.</source>
        <translation>モードは「%1」です。</translation>
    </message>
    <message>
        <source> Full screen usually avoids it.</source>
        <translation> たいていは全画面表示で避けられます。</translation>
    </message>
    <message>
        <source>At %1 it changes from &quot;%2&quot; to &quot;%3&quot;.</source>
        <translation>%1 で「%2」から「%3」に変わります。</translation>
    </message>
    <message>
        <source> The time to the screen goes from %1 to %2.</source>
        <translation> 画面に出るまでの時間は %1 から %2 になります。</translation>
    </message>
    <message>
        <source> It changes %1 times in all.</source>
        <translation> 変化は全部で %1 回です。</translation>
    </message>
    <message>
        <source> Look for an overlay or a window that came over the game.</source>
        <translation> ゲームの上に出たオーバーレイやウィンドウがないか調べてください。</translation>
    </message>
    <message>
        <source>This log&apos;s times are rounded or smoothed, so it cannot show lows, patterns or small hitches. Log each frame&apos;s own time, with a fine clock.</source>
        <translation>このログの時間は丸められているか平滑化されているため、Low 値、パターン、小さなヒッチは分かりません。精度の高い時計で、各フレーム自体の時間を記録してください。</translation>
    </message>
    <message>
        <source>%1. The rest runs at %2 FPS.</source>
        <translation>%1。それ以外は %2 FPS です。</translation>
    </message>
    <message>
        <source> It is the worst of %1 such stretches.</source>
        <translation> このような区間 %1 個のうち最悪のものです。</translation>
    </message>
    <message>
        <source>Coarse times</source>
        <translation>時間が粗い</translation>
    </message>
    <message>
        <source>Judder</source>
        <translation>ジャダー</translation>
    </message>
    <message>
        <source>A slow stretch</source>
        <translation>遅い区間</translation>
    </message>
    <message>
        <source>The present mode changes</source>
        <translation>Present モードの変化</translation>
    </message>
    <message>
        <source>Copied through the desktop</source>
        <translation>デスクトップ経由のコピー</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source> The CPU held it up.</source>
        <translation> CPU の処理待ちでした。</translation>
    </message>
    <message>
        <source> The GPU held it up.</source>
        <translation> GPU の処理待ちでした。</translation>
    </message>
    <message>
        <source> Before that: %1</source>
        <translation> それまでは: %1</translation>
    </message>
</context>
<context>
    <name>FrameSink</name>
    <message>
        <source>&quot;%1&quot; is not an .mp4, a .gif or a folder for PNGs</source>
        <translation>「%1」は .mp4、.gif、PNG 用のフォルダのどれでもありません</translation>
    </message>
    <message>
        <source>it holds frames already</source>
        <translation>すでにフレームが入っています</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>フォルダを作れません</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg, which is missing. Install it, or give a folder for PNGs</source>
        <translation>MP4 と GIF には ffmpeg が必要ですが、見つかりません。インストールするか、PNG 用のフォルダを指定してください</translation>
    </message>
    <message>
        <source>The video was cancelled.</source>
        <translation>動画の作成をキャンセルしました。</translation>
    </message>
</context>
<context>
    <name>GameFailure</name>
    <message>
        <source>The game throws in %1 at tick %2: %3</source>
        <translation>ティック %2 の %1 で例外が発生します: %3</translation>
    </message>
    <message>
        <source>The game crashes after tick %1.</source>
        <translation>ティック %1 の後でクラッシュします。</translation>
    </message>
    <message>
        <source>The game crashes in %1 at tick %2.</source>
        <translation>ティック %2 の %1 でクラッシュします。</translation>
    </message>
    <message>
        <source>The game hangs in %1 at tick %2.</source>
        <translation>ティック %2 の %1 でハングします。</translation>
    </message>
    <message>
        <source>At tick %1 the scene has a value that is huge or not a number.</source>
        <translation>ティック %1 で、シーンに極端に大きい値か NaN が現れます。</translation>
    </message>
    <message>
        <source>At tick %1 the watched value &quot;%2&quot; is not a number.</source>
        <translation>ティック %1 で、ウォッチ値「%2」が NaN になります。</translation>
    </message>
    <message>
        <source>At tick %1 the game meets the condition %2.</source>
        <translation>ティック %1 で条件 %2 を満たします。</translation>
    </message>
    <message>
        <source>The game calls exit(%1) in %2 at tick %3, which is not safe on the loop thread. Use Tick::quit.</source>
        <translation>ゲームはティック %3 の %2 で exit(%1) を呼びます。これはループのスレッドでは安全ではありません。Tick::quit を使ってください。</translation>
    </message>
    <message>
        <source>The game leaks memory, or grows without end: by tick %1 it has taken all that a search may.</source>
        <translation>ゲームがメモリをリークしているか、際限なく大きくなっています。ティック %1 までに、探索で使えるメモリを使い切りました。</translation>
    </message>
    <message>
        <source>The game leaks memory: each run to tick %1 leaves about %2 bytes behind.</source>
        <translation>ゲームがメモリをリークしています。ティック %1 まで実行するたびに、約 %2 バイトが解放されずに残ります。</translation>
    </message>
    <message>
        <source>A process that ran the game took more than its share of memory.</source>
        <translation>ゲームを実行していたプロセスが、割り当てを超えるメモリを使いました。</translation>
    </message>
    <message>
        <source>A process that ran the game was killed from outside, perhaps for want of memory.</source>
        <translation>ゲームを実行していたプロセスが、外部から強制終了されました。メモリ不足かもしれません。</translation>
    </message>
    <message>
        <source>A second copy of this program could not run the game. %1</source>
        <translation>もう 1 つ起動したプログラムでゲームを実行できませんでした。%1</translation>
    </message>
</context>
<context>
    <name>GameLoop</name>
    <message>
        <source>A change of a parameter was dropped: while a recording plays, it sets them.</source>
        <translation>パラメータの変更を破棄しました: 再生中は記録された値が使われます。</translation>
    </message>
    <message>
        <source>Messages are dropped while a recording plays. Take over first.</source>
        <translation>記録の再生中はメッセージを受け付けません。先に操作を引き継いでください。</translation>
    </message>
    <message>
        <source>A step from here makes that call, and may crash this program.</source>
        <translation>ここからコマ送りするとその呼び出しを行うため、このプログラムがクラッシュすることがあります。</translation>
    </message>
</context>
<context>
    <name>GameProcess</name>
    <message>
        <source>It ended before the game began.</source>
        <translation>ゲームが始まる前に終了しました。</translation>
    </message>
    <message>
        <source>The game never started. Does the program allow only one instance at a time, or wait for something before it calls runWorkbench?</source>
        <translation>ゲームが始まりませんでした。プログラムが多重起動を禁止していたり、runWorkbench を呼ぶ前に何かを待っていたりしませんか。</translation>
    </message>
</context>
<context>
    <name>GuideSteps</name>
    <message>
        <source>Ticks and frames</source>
        <translation>ティックとフレーム</translation>
    </message>
    <message>
        <source>A loop does two jobs. A tick moves the game on by a fixed time, and a frame draws it. Each has its own rate.</source>
        <translation>ループの仕事は 2 つ。ティックはゲームを一定時間だけ進め、フレームはそれを描きます。レートは別々です。</translation>
    </message>
    <message>
        <source>Motion goes in steps: there are 5 ticks a second (UPS), and most frames (FPS) repeat the last picture.</source>
        <translation>動きがとびとびになります。ティックは毎秒 5 回 (UPS) だけで、フレーム (FPS) の多くは直前と同じ絵です。</translation>
    </message>
    <message>
        <source>The accumulator</source>
        <translation>アキュムレータ</translation>
    </message>
    <message>
        <source>Time that passes is poured into the accumulator. Whenever it holds a whole interval, one tick runs and takes that much out.</source>
        <translation>経過時間をアキュムレータにためます。1 間隔分たまるたびにティックを 1 回実行し、その分を引きます。</translation>
    </message>
    <message>
        <source>accumulator and interval, in gameLoop().</source>
        <translation>gameLoop() の accumulator と interval。</translation>
    </message>
    <message>
        <source>Vsync</source>
        <translation>垂直同期</translation>
    </message>
    <message>
        <source>glfwSwapInterval(1), which makes window.update() wait.</source>
        <translation>glfwSwapInterval(1)。これで window.update() が待つようになります。</translation>
    </message>
    <message>
        <source>Manual sync</source>
        <translation>手動同期</translation>
    </message>
    <message>
        <source>Without vsync, the loop must pace its own frames, or it would draw as many as it can. It waits until each one is due.</source>
        <translation>垂直同期がなければ、ループは描けるだけ描いてしまいます。そこで各フレームの予定時刻まで自分で待ちます。</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>A frame that falls between two ticks can show a blend of both. Motion is then smooth at any UPS, but one tick late.</source>
        <translation>ティックとティックの間のフレームは、両方を混ぜて描けます。どの UPS でもなめらかですが、1 ティック遅れます。</translation>
    </message>
    <message>
        <source>Both halves are the same game, at 5 UPS. The left one jumps, and the right one glides.</source>
        <translation>左右とも 5 UPS の同じゲームです。左は飛び飛びに、右はなめらかに動きます。</translation>
    </message>
    <message>
        <source>Not there: its render() draws the newest state, as the left half does.</source>
        <translation>出てきません。render() は左側と同じく最新の状態を描きます。</translation>
    </message>
    <message>
        <source>The spiral of death</source>
        <translation>死のスパイラル</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>入力遅延</translation>
    </message>
    <message>
        <source>A key waits for the next tick, then for the blend, then for the screen. Prediction runs that tick early, on a copy of the game.</source>
        <translation>キー入力は次のティック、補間、画面表示の順に待たされます。予測は、そのティックをゲームのコピーで先に実行します。</translation>
    </message>
    <message>
        <source>Steer with the arrow keys: the right half answers first. F3 switches prediction, and the bar below grows and shrinks.</source>
        <translation>矢印キーで操作すると、右側が先に反応します。F3 で予測を切り替えると、下のバーが伸び縮みします。</translation>
    </message>
    <message>
        <source>input() runs once a frame, but only the next update() acts on it.</source>
        <translation>input() は毎フレーム呼ばれますが、反映されるのは次の update() です。</translation>
    </message>
    <message>
        <source>Why a fixed step?</source>
        <translation>なぜ固定ステップなのか</translation>
    </message>
    <message>
        <source>The same code jumps lower at 30 FPS than at 144. In one long frame, a ball skips right over a wall.</source>
        <translation>同じコードでも、30 FPS では 144 FPS より低く跳びます。長いフレームが 1 回あるだけで、ボールは壁をすり抜けます。</translation>
    </message>
    <message>
        <source>It weighs both kinds of step, and chooses the fixed one.</source>
        <translation>両方の方式を比べたうえで、固定ステップを選んでいます。</translation>
    </message>
    <message>
        <source>FPS follows the cap of 20, and the chart shows frames of 50 ms. Choose another FPS cap: UPS does not move.</source>
        <translation>FPS は上限の 20 に従い、グラフには 50 ms のフレームが並びます。FPS 上限を変えても、UPS は変わりません。</translation>
    </message>
    <message>
        <source>The whole loop</source>
        <translation>ループの全体</translation>
    </message>
    <message>
        <source>The clamp ends the spiral of death. What is left in the accumulator gives alpha, and alpha gives the blend.</source>
        <translation>クランプ (clamp) が死のスパイラルを防ぎます。アキュムレータの残りから alpha を求め、alpha で補間 (blend) します。</translation>
    </message>
    <message>
        <source>gameLoop(), which has neither the clamp nor the blend.</source>
        <translation>gameLoop() にあたります。クランプも補間もありません。</translation>
    </message>
    <message>
        <source>The simplest loop moves the game on by however long the last frame took. The game then depends on the machine. With a fixed step, the same inputs always give the same game.</source>
        <translation>いちばん単純なループは、直前のフレームにかかった時間だけゲームを進めます。するとゲームがマシンによって変わります。固定ステップなら、同じ入力からは必ず同じゲームになります。</translation>
    </message>
    <message>
        <source>A tick is called an update. See update() and render(), with TARGET_UPS and TARGET_FPS.</source>
        <translation>ティックは update と呼ばれています。update() と render()、TARGET_UPS と TARGET_FPS を見てください。</translation>
    </message>
    <message>
        <source>It fills to the mark, a tick&apos;s lines light up, and it drains. At this speed a tick comes about every two seconds. Try &quot;One tick&quot;.</source>
        <translation>目盛りまでたまると、ティックの行が光り、たまった分が減ります。この速度では、ティックは約 2 秒に 1 回です。「1 ティック」も試してください。</translation>
    </message>
    <message>
        <source>A display draws its picture from the top down. If a new frame arrives on the way, the picture tears. With vsync, each frame waits for the next refresh instead.</source>
        <translation>ディスプレイは画面を上から下へ描きます。途中で新しいフレームが届くと、絵が切れてずれます（ティアリング）。垂直同期では、各フレームが次のリフレッシュまで待ちます。</translation>
    </message>
    <message>
        <source>Vsync is off now. Switch it on, in Settings or with F8: FPS settles at the display&apos;s rate, and UPS stays at 30. If your system has no vsync, the note under the switch says so.</source>
        <translation>いま垂直同期はオフです。「設定」か F8 でオンにしてください。FPS はディスプレイのレートに落ち着き、UPS は 30 のままです。垂直同期のない環境では、スイッチの下にそう表示されます。</translation>
    </message>
    <message>
        <source>sync(), which sleeps a millisecond at a time until the frame&apos;s time is up.</source>
        <translation>sync() です。フレームの時間が尽きるまで、1 ミリ秒ずつ眠ります。</translation>
    </message>
    <message>
        <source>Here a tick takes 25 ms, but covers only 16.7. So each frame owes more ticks than the one before, and takes longer. The cure is a clamp: time beyond a limit is dropped.</source>
        <translation>ここでは 1 ティックに 25 ms かかるのに、ゲームは 16.7 ms しか進みません。そのため各フレームは前より多くのティックを抱え、長くなります。対策はクランプで、上限を超えた時間を捨てます。</translation>
    </message>
    <message>
        <source>On the left, frames grow without end. On the right, the clamp stops that. The game above has the same load and a clamp: it slows to about 40 UPS, and goes on.</source>
        <translation>左ではフレームが際限なく長くなります。右ではクランプがそれを止めます。上のゲームも同じ負荷でクランプ付きです。約 40 UPS に落ちますが、動き続けます。</translation>
    </message>
    <message>
        <source>It has no clamp. Its inner loop always ends, but later each time, so frames get ever rarer.</source>
        <translation>クランプはありません。内側のループは必ず終わりますが、終わるのが毎回遅くなり、フレームはどんどんまばらになります。</translation>
    </message>
    <message>
        <source>Why a thread?</source>
        <translation>なぜスレッドを使うのか</translation>
    </message>
    <message>
        <source>The window&apos;s own thread handles menus, painting and events, and may be busy for a long time. Ticks on a thread of their own keep time whatever it does.</source>
        <translation>ウィンドウのスレッドはメニュー、描画、イベントを受け持ち、長くふさがることがあります。ティックを専用のスレッドで動かせば、その間も時間どおりに進みます。</translation>
    </message>
    <message>
        <source>GAME_LOOP_THREAD. There it runs the whole loop, so a slow frame still delays the ticks.</source>
        <translation>GAME_LOOP_THREAD です。本ではループ全体をそこで動かすため、遅いフレームはやはりティックを遅らせます。</translation>
    </message>
    <message>
        <source>Here is all of it on one thread, as a program that runs. Copy it in C++, or in the book&apos;s Java. Its first lines say how to start it.</source>
        <translation>ここまでの内容を 1 スレッドにまとめた、そのまま動くプログラムです。C++ でも、本と同じ Java でもコピーできます。起動方法は先頭の行にあります。</translation>
    </message>
    <message>
        <source>Block it with the button below. The window freezes, but the timeline shows that every tick ran on time. Frames have a gap, unless the direct view draws them on a third thread.</source>
        <translation>下のボタンで止めてみてください。ウィンドウは固まりますが、タイムラインを見ると、ティックはすべて時間どおりに動いています。フレームには空きができます（別のスレッドで描くダイレクトビューを除く）。</translation>
    </message>
</context>
<context>
    <name>Hardware</name>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Motherboard</source>
        <translation>マザーボード</translation>
    </message>
    <message>
        <source>System</source>
        <translation>OS</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバ</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解像度</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Drag, or Ctrl+arrows</source>
        <translation>ドラッグ、または Ctrl+矢印</translation>
    </message>
    <message>
        <source>Orbit the view</source>
        <translation>視点を回す</translation>
    </message>
    <message>
        <source>Wheel, or Ctrl+Page Up and Down</source>
        <translation>ホイール、または Ctrl+Page Up / Down</translation>
    </message>
    <message>
        <source>Zoom the view</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Escape, in the view</source>
        <translation>ビューで Escape</translation>
    </message>
    <message>
        <source>Keys - Tickwork</source>
        <translation>キー操作 - Tickwork</translation>
    </message>
    <message>
        <source>About Tickwork</source>
        <translation>Tickwork について</translation>
    </message>
    <message>
        <source>Tickwork %1, on Qt %2

A fixed-timestep game loop that you can see, tune and embed. It grows from chapter 2 of &quot;3D Game Development with LWJGL 3&quot; by Antonio Hernández Bejarano.</source>
        <translation>Tickwork %1 (Qt %2)

見て、調整して、組み込める固定タイムステップのゲームループ。Antonio Hernández Bejarano 著「3D Game Development with LWJGL 3」の第 2 章から生まれました。

日本語訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>&amp;Copy display details</source>
        <translation>表示の詳細をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>For a report of a fault: the system, Qt, the driver, the screen, and how vsync was judged</source>
        <translation>不具合の報告用です。システム、Qt、ドライバー、画面、垂直同期の判定結果をコピーします</translation>
    </message>
    <message>
        <source>Leave full screen. Under --no-docks, close the window</source>
        <translation>フルスクリーンを終了 (--no-docks ではウィンドウを閉じる)</translation>
    </message>
</context>
<context>
    <name>InputScript</name>
    <message>
        <source>hold %1 from tick %2 to %3</source>
        <translation>ティック %2 から %3 まで %1 を押し続ける</translation>
    </message>
    <message>
        <source>press %1 at tick %2</source>
        <translation>ティック %2 で %1 を押す</translation>
    </message>
    <message>
        <source>set %1 to %2 at tick %3</source>
        <translation>ティック %3 で %1 を %2 にする</translation>
    </message>
    <message>
        <source>move the pointer to %1 at tick %2</source>
        <translation>ティック %2 でポインタを %1 へ動かす</translation>
    </message>
    <message>
        <source>click on %1 at tick %2</source>
        <translation>ティック %2 で %1 をクリックする</translation>
    </message>
    <message>
        <source>turn the wheel by %1 at tick %2</source>
        <translation>ティック %2 でホイールを %1 回す</translation>
    </message>
    <message>
        <source>type &quot;%1&quot; at tick %2</source>
        <translation>ティック %2 で「%1」と入力する</translation>
    </message>
    <message>
        <source>the view&apos;s aspect ratio</source>
        <translation>ビューの縦横比</translation>
    </message>
    <message>
        <source>send &quot;%1&quot; before tick %2</source>
        <translation>ティック %2 の前に「%1」を送る</translation>
    </message>
    <message>
        <source>It quits at tick %1 of the replay, so there is nothing to search after that.</source>
        <translation>リプレイのティック %1 でゲームが終了するため、その先に探索するものがありません。</translation>
    </message>
    <message>
        <source>change the keyboard&apos;s layout at tick %1</source>
        <translation>ティック %1 でキーボード配列を変える</translation>
    </message>
</context>
<context>
    <name>InstrumentPanels</name>
    <message>
        <source>time, s</source>
        <translation>時間 (秒)</translation>
    </message>
    <message>
        <source>Frame times</source>
        <translation>フレームタイム</translation>
    </message>
    <message>
        <source>frame time, ms</source>
        <translation>フレームタイム (ms)</translation>
    </message>
    <message>
        <source>allowed %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>Frame times of the last ten seconds</source>
        <translation>直近 10 秒のフレームタイム</translation>
    </message>
    <message>
        <source>The last ten seconds</source>
        <translation>直近 10 秒</translation>
    </message>
    <message>
        <source>Animation error</source>
        <translation>アニメーション誤差</translation>
    </message>
    <message>
        <source>animation error, ms</source>
        <translation>アニメーション誤差 (ms)</translation>
    </message>
    <message>
        <source>Input latency</source>
        <translation>入力遅延</translation>
    </message>
    <message>
        <source>input latency, ms</source>
        <translation>入力遅延 (ms)</translation>
    </message>
    <message>
        <source>Press a key in the view.</source>
        <translation>ビューでキーを押してください。</translation>
    </message>
    <message>
        <source>Cause trouble on purpose, and watch the timeline. These are not saved.</source>
        <translation>わざと問題を起こして、タイムラインを観察します。この設定は保存されません。</translation>
    </message>
    <message>
        <source>One tick of 400 ms</source>
        <translation>400 ms のティックを 1 回</translation>
    </message>
    <message>
        <source>Frames go on, but starve. Then the loop catches up as far as max lag allows, and counts the rest as lost.</source>
        <translation>フレームは続きますが、ティック未着になります。その後ループは遅れの許容上限の範囲で追いつき、残りを損失として数えます。</translation>
    </message>
    <message>
        <source>One frame of 100 ms</source>
        <translation>100 ms のフレームを 1 回</translation>
    </message>
    <message>
        <source>Block the GUI thread for 1 s</source>
        <translation>GUI スレッドを 1 秒止める</translation>
    </message>
    <message>
        <source>Every tick still runs. The widget view paints nothing for a second, and the direct view goes on.</source>
        <translation>ティックはすべて実行されます。ウィジェットのビューは 1 秒間止まり、ダイレクトのビューは描画を続けます。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>ループの状態</translation>
    </message>
    <message>
        <source>The game is paused (F5), and the charts are held (F9).</source>
        <translation>ゲームは一時停止中 (F5)、グラフは固定中 (F9) です。</translation>
    </message>
    <message>
        <source>The charts are held, and the game goes on. F9 releases them.</source>
        <translation>グラフは固定中で、ゲームは進んでいます。F9 で解除します。</translation>
    </message>
    <message>
        <source>At tick %1 of the recording. F5 plays it; Take over (Ctrl+T) lets you play from here.</source>
        <translation>記録のティック %1 です。F5 で再生、「ここから操作」(Ctrl+T) で続きを遊べます。</translation>
    </message>
    <message>
        <source>Paused at tick %1. F6 steps, and F5 goes on.</source>
        <translation>ティック %1 で一時停止中。F6 でコマ送り、F5 で再開します。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>hitch</source>
        <translation>ヒッチ</translation>
    </message>
    <message>
        <source>A single hitch. Ticks do not notice it.</source>
        <translation>ヒッチが 1 回起きます。ティックには影響しません。</translation>
    </message>
    <message>
        <source>usually %1, 99% within %2</source>
        <translation>通常は %1、99% が %2 以内</translation>
    </message>
    <message>
        <source>Measured rates</source>
        <translation>実測レート</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>%1. The recording stops here, and the game goes on.</source>
        <translation>%1。記録はここで止まり、ゲームは続きます。</translation>
    </message>
    <message>
        <source>The recording has reached its limit of %1 GB</source>
        <translation>記録が上限の %1 GB に達しました</translation>
    </message>
    <message>
        <source>%1. Recording stops at tick %2, and the game goes on.</source>
        <translation>%1。記録はティック %2 で止まり、ゲームは続きます。</translation>
    </message>
    <message>
        <source>The run has grown past %1 MB</source>
        <translation>プレイが %1 MB を超えました</translation>
    </message>
    <message>
        <source>%1. The rest of it will not be among the last runs, but can still be saved.</source>
        <translation>%1。この先は「最近のプレイ」に残りませんが、保存はできます。</translation>
    </message>
</context>
<context>
    <name>LanePainter</name>
    <message>
        <source>tick</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 (sampled)</source>
        <translation>%1 (間引きあり)</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>30 UPS on 60 Hz</source>
        <translation>60 Hz で 30 UPS</translation>
    </message>
    <message>
        <source>60 UPS on 144 Hz</source>
        <translation>144 Hz で 60 UPS</translation>
    </message>
    <message>
        <source>The spiral of death</source>
        <translation>死のスパイラル</translation>
    </message>
    <message>
        <source>A variable dt changes a jump</source>
        <translation>可変 dt でジャンプが変わる</translation>
    </message>
    <message>
        <source>The same code should jump 1 m high, but stepping it loses some height, and a longer step loses more. Drag the refresh rate: the variable loop&apos;s jump changes with the player&apos;s display. The fixed loops&apos; jumps never do.</source>
        <translation>同じコードで 1 m 跳ぶはずですが、ステップが長いほど低くなります。リフレッシュレートを動かすと、可変ループのジャンプはディスプレイ次第で変わります。固定ループでは変わりません。</translation>
    </message>
    <message>
        <source>Starting frames late</source>
        <translation>フレームを遅く始める</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Tickwork runs the next tick early on a copy of the game, and again at each key. It blends towards that, so it is smooth at 30 UPS and the first to answer. Raise the tick cost past 11 ms: guessing then costs too much, and it falls back.</source>
        <translation>Tickwork は次のティックをゲームのコピーで先に実行し、キーのたびにやり直します。そこへ向けて補間するので、30 UPS でもなめらかで反応も最速です。ティック負荷が 11 ms を超えると割に合わず、予測をやめます。</translation>
    </message>
    <message>
        <source>Ticks in step</source>
        <translation>ティックを揃える</translation>
    </message>
    <message>
        <source>The book and Godot show every tick twice, so their trails have half as many marks: 60 FPS looks like 30. Tickwork draws between ticks, and moves evenly. A faster display does not help: drag the refresh rate up.</source>
        <translation>本と Godot は各ティックを 2 回ずつ表示するため、軌跡の印が半分になります。60 FPS が 30 に見えるのです。Tickwork はティックの間を描くので、均一に動きます。速いディスプレイでも直りません。リフレッシュレートを上げてみてください。</translation>
    </message>
    <message>
        <source>A tick takes 25 ms and covers only 16.7. The book&apos;s loop runs more ticks to catch up, which puts it further behind, so each frame takes longer than the last. Godot and Tickwork drop time instead, and their balls go on at two thirds of the speed.</source>
        <translation>1 ティックに 25 ms かかるのに、16.7 ms しか進みません。本のループは追いつこうとティックを増やしてさらに遅れ、フレームは毎回長くなります。Godot と Tickwork は時間を捨てるので、ボールは 3 分の 2 の速さで進み続けます。</translation>
    </message>
    <message>
        <source>Waiting for the next frame</source>
        <translation>次のフレームを待つ</translation>
    </message>
    <message>
        <source>With vsync off, the book&apos;s sync() overshoots each frame, and gets 135 FPS where the others get 144. Switch vsync on, and raise the frame cost to 8 ms: each frame now misses a refresh, which leaves 72. A display with variable refresh waits for it, and gives 125.</source>
        <translation>垂直同期がオフのとき、本の sync() は毎フレーム待ちすぎるため、ほかが 144 FPS のところ 135 になります。垂直同期をオンにしてフレームの負荷を 8 ms に上げると、毎回リフレッシュを逃して 72 になります。可変リフレッシュのディスプレイはフレームを待つので、125 になります。</translation>
    </message>
    <message>
        <source>The others paint right after a refresh, and their picture then waits for the next. Tickwork, here without interpolation, starts just in time and shows newer input. Set its frame start to early, and the gain goes. Each frame in the driver&apos;s queue costs the others a refresh more.</source>
        <translation>ほかのループはリフレッシュの直後に描き、その絵は次のリフレッシュまで待ちます。Tickwork（ここでは補間なし）はぎりぎりに描き始めるため、より新しい入力を表示できます。フレーム開始を「早め」にすると差はなくなります。ドライバのキューが 1 フレーム増えるごとに、ほかのループは 1 リフレッシュ遅れます。</translation>
    </message>
    <message>
        <source>Interpolation stays a tick behind, because a tick may fall anywhere between two frames. Where the rates fit, Tickwork runs each tick just before a frame, and answers nearly a refresh sooner. Switch aligning off, or choose 50 UPS, to lose that.</source>
        <translation>ティックはフレームの間のどこに来るか分からないため、補間は 1 ティック遅れて描きます。レートが合えば、Tickwork は各ティックをフレームの直前に動かし、1 リフレッシュ近く早く応答します。揃える設定をオフにするか 50 UPS にすると、この効果はなくなります。</translation>
    </message>
    <message>
        <source>144 is not a multiple of 60, so a tick stays on screen for two frames or for three, and 58% of the frames repeat. The FPS counter hides that. Switch on Godot&apos;s interpolation to cure it there too.</source>
        <translation>144 は 60 の倍数ではないため、1 ティックが 2 フレームまたは 3 フレーム表示され、フレームの 58% が重複します。FPS の表示では分かりません。Godot の補間をオンにすると、Godot でも直ります。</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>it is MSI Afterburner&apos;s log, but has no Framerate column. Tick Framerate under Monitoring, and record again</source>
        <translation>MSI Afterburner のログですが、Framerate の列がありません。「モニタリング」で Framerate にチェックを入れて、記録し直してください</translation>
    </message>
    <message>
        <source>its rows have more cells than its header. If its numbers have decimal commas, save it with semicolons between cells, or with decimal points</source>
        <translation>行のセルが見出しより多くなっています。小数点がカンマの場合は、セミコロン区切りにするか、小数点をピリオドにして保存してください</translation>
    </message>
    <message>
        <source>it is JSON, but not a CapFrameX record, which has Runs with CaptureData</source>
        <translation>JSON ですが、CapFrameX の記録 (Runs と CaptureData を持つもの) ではありません</translation>
    </message>
    <message>
        <source>its JSON is cut short</source>
        <translation>JSON が途中で切れています</translation>
    </message>
    <message>
        <source>its JSON is damaged at byte %1 (%2)</source>
        <translation>JSON の %1 バイト目が壊れています (%2)</translation>
    </message>
    <message>
        <source>a quote in row %1 is never closed</source>
        <translation>%1 行目の引用符が閉じられていません</translation>
    </message>
    <message>
        <source>row %1 has more cells than the header&apos;s %2. If its numbers have decimal commas, save it with semicolons between cells, or with decimal points</source>
        <translation>%1 行目のセルが、見出しの %2 個より多くなっています。小数点がカンマの場合は、セミコロン区切りにするか、小数点をピリオドにして保存してください</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Rows whose frame time does not fit into the log&apos;s own clock: %1. The worst is row %2 of this stream, at %3, which claims %4 ms.</source>
        <translation>フレームタイムがログ自身の時刻に収まらない行: %1 行。最も大きいのはこのストリームの %2 行目 (%3) で、%4 ms となっています。</translation>
    </message>
    <message>
        <source> They are left out.</source>
        <translation>これらの行は除きました。</translation>
    </message>
    <message>
        <source> They are kept, since that clock may count game time.</source>
        <translation>その時刻はゲーム内時間かもしれないため、これらの行は残しました。</translation>
    </message>
    <message>
        <source> To time the frames by that clock, use --column &quot;%1&quot;.</source>
        <translation>その時刻でフレームを測るには --column &quot;%1&quot; を使ってください。</translation>
    </message>
    <message>
        <source>Stretches of the log&apos;s own clock that no row accounts for: %1. The longest lasts %2 and ends at %3. The figures leave them out.</source>
        <translation>ログ自身の時刻のうち、どの行にも対応しない区間: %1 か所。最も長い区間は %2（終わりは %3時点）です。これらは数値に含まれません。</translation>
    </message>
    <message>
        <source>The log&apos;s clock starts again, so it seems to be joined from %1 pieces. Any frames between them are missing.</source>
        <translation>ログの時刻が途中で戻るため、%1 個の断片をつないだものと思われます。断片の間のフレームは含まれません。</translation>
    </message>
    <message>
        <source>The frame times add up to %1, but the log&apos;s own clock spans %2. Rows may be missing, or a unit may be wrong.</source>
        <translation>フレームタイムの合計は %1 ですが、ログ自身の時刻では %2 です。行が欠けているか、単位が違う可能性があります。</translation>
    </message>
    <message>
        <source>The first frame took %1, and may have begun before the log. It counts in the figures, but not as a hitch.</source>
        <translation>最初のフレームは %1 で、ログの開始前に始まっていた可能性があります。数値には含めますが、ヒッチには数えません。</translation>
    </message>
    <message>
        <source>The presents add up to %1, but the times on screen to only %2. Rows may be repeated, as they are under frame generation.</source>
        <translation>Present の合計は %1 ですが、表示時間の合計は %2 しかありません。フレーム生成の場合のように、行が重複している可能性があります。</translation>
    </message>
    <message>
        <source>%1 of its %2 rows have no usable frame time, and are left out.</source>
        <translation>%2 行のうち %1 行は使えるフレームタイムがないため、除きました。</translation>
    </message>
    <message>
        <source>its frame times add up to more than the limit of ten years</source>
        <translation>フレームタイムの合計が上限の 10 年を超えています</translation>
    </message>
    <message>
        <source>Presents come in bursts. If frame generation was on, that is by design, and the figures are worse than what was seen: this log has no times on screen.</source>
        <translation>Present がまとまって行われています。フレーム生成が有効だったなら仕様どおりで、数値は実際の見え方より悪く出ます。このログには表示時刻がありません。</translation>
    </message>
    <message>
        <source>The log does not give its unit. It was read as %1, the only one that gives a plausible frame rate; --unit sets another.</source>
        <translation>ログに単位がありません。妥当なフレームレートになる唯一の単位である %1 として読みました。--unit で変更できます。</translation>
    </message>
    <message>
        <source> For Windows&apos; ticks, that is --unit 100ns.</source>
        <translation>Windows のティックなら --unit 100ns です。</translation>
    </message>
    <message>
        <source>%1 FPS in %2</source>
        <translation>%2 なら %1 FPS</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Frame times were worked out from the FPS in each row. If the program smooths that figure, hitches look smaller than they were.</source>
        <translation>フレームタイムは各行の FPS から求めました。プログラムがその値を平滑化している場合、ヒッチは実際より小さく見えます。</translation>
    </message>
    <message>
        <source>The frame times give %1 FPS, but the log&apos;s own FPS column says %2. Check --column and --unit.</source>
        <translation>フレームタイムからは %1 FPS ですが、ログの FPS の列は %2 です。--column と --unit を確認してください。</translation>
    </message>
    <message>
        <source>The usual frame comes to %1 FPS, which is not plausible for a game. Check --column and --unit, and that there is a row for every frame.</source>
        <translation>通常のフレームが %1 FPS になり、ゲームとして妥当ではありません。--column と --unit、および全フレームに行があるかを確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; covers only part of the time between rows, so it seems to leave out waiting. Frames were timed by &quot;%2&quot; instead.</source>
        <translation>「%1」は行の間隔の一部しか占めず、待ち時間を含まないようです。代わりに「%2」でフレームを測りました。</translation>
    </message>
    <message>
        <source>The numbers keep rising, so they were read as the times at which frames ended.</source>
        <translation>数値が増え続けるため、各フレームの終了時刻として読みました。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; keeps rising, so it was read as the times at which frames ended.</source>
        <translation>列「%1」は増え続けるため、各フレームの終了時刻として読みました。</translation>
    </message>
    <message>
        <source>--unit does not apply to this log, whose column is always in milliseconds.</source>
        <translation>このログの列は常にミリ秒のため、--unit は適用されません。</translation>
    </message>
    <message>
        <source>Rows at the end that look like totals, and are left out: %1.</source>
        <translation>集計のように見えるため除いた末尾の行: %1 行。</translation>
    </message>
    <message>
        <source>The file holds %1 runs, which are joined end to end here. --process &quot;run 2&quot; picks one.</source>
        <translation>このファイルには %1 回分の計測があり、ここではつなげて扱います。--process &quot;run 2&quot; で 1 つを選べます。</translation>
    </message>
    <message>
        <source>unnamed process</source>
        <translation>名前のないプロセス</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>run %1</translation>
    </message>
    <message>
        <source>%1, swap chain %2</source>
        <translation>%1、スワップチェーン %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>this copy of Tickwork was built without libcsv, fast_float or RapidJSON, which it needs to read logs</source>
        <translation>この Tickwork は、ログの読み込みに必要な libcsv、fast_float、RapidJSON のいずれかを含めずにビルドされています</translation>
    </message>
    <message>
        <source>none of its %1 rows has a frame time</source>
        <translation>%1 行のどれにもフレームタイムがありません</translation>
    </message>
    <message>
        <source>reading was cancelled</source>
        <translation>読み込みはキャンセルされました</translation>
    </message>
    <message>
        <source>it is past the limit of %1 rows</source>
        <translation>上限の %1 行を超えています</translation>
    </message>
    <message>
        <source>it is past the limit of %1 processes and swap chains</source>
        <translation>プロセスとスワップチェーンの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a line is past the limit of %1 characters</source>
        <translation>1 行の長さが上限の %1 文字を超えています</translation>
    </message>
    <message>
        <source>This log does not give its unit. Its times are in:</source>
        <translation>このログには単位がありません。時間の単位:</translation>
    </message>
    <message>
        <source>Which column holds the frame times, or the frames&apos; timestamps?</source>
        <translation>フレームタイム、またはフレームの時刻はどの列にありますか?</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込んでいます…</translation>
    </message>
    <message>
        <source>it is past the limit of %1 GB for a log</source>
        <translation>ログの上限 %1 GB を超えています</translation>
    </message>
    <message>
        <source>Values that are no numbers, and are left out: %1.</source>
        <translation>数値でないため除いた値: %1 個。</translation>
    </message>
    <message>
        <source>its runs have their frame times in different columns, &quot;%1&quot; and &quot;%2&quot;</source>
        <translation>フレームタイムの列が実行ごとに異なります (&quot;%1&quot; と &quot;%2&quot;)</translation>
    </message>
    <message>
        <source>Its runs do not have the same columns, so some figures cover only some of them.</source>
        <translation>実行ごとに列が異なるため、一部の数値は一部の実行だけを対象にしています。</translation>
    </message>
    <message>
        <source>Places where the frame numbers show that rows are missing: %1. The figures leave those frames out.</source>
        <translation>フレーム番号から行の欠落が分かる箇所: %1 か所。数値にそのフレームは含まれません。</translation>
    </message>
    <message>
        <source>. None of these is plausible, so --column may have to name another column</source>
        <translation>。どれも妥当な値ではないため、--column で別の列を指定する必要があるかもしれません</translation>
    </message>
    <message>
        <source>It has %1 timestamps, but only %2 frame times. The frames were timed by the timestamps.</source>
        <translation>タイムスタンプは %1 個ありますが、フレームタイムは %2 個しかありません。タイムスタンプからフレームの時間を求めました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 values, beside %3 frame times</source>
        <translation>フレームタイム %3 個に対して「%1」の値は %2 個です</translation>
    </message>
    <message>
        <source>some of its frames are missing: %1</source>
        <translation>一部のフレームが欠けています: %1</translation>
    </message>
    <message>
        <source>%1, and is left out.</source>
        <translation>%1。この列は除外します。</translation>
    </message>
    <message>
        <source>The log&apos;s times come in steps of %1, which is too coarse for these frames.</source>
        <translation>ログの時間は %1 刻みで、これらのフレームには粗すぎます。</translation>
    </message>
    <message>
        <source>%1 samples differ several-fold from the usual one, so they give no average.</source>
        <translation>%1 個のサンプルが通常の値と数倍違うため、平均は求められません。</translation>
    </message>
    <message>
        <source>%1, and a usual frame of %2 would be %3. Choose one with --unit</source>
        <translation>%1。通常のフレーム %2 は %3 になります。--unit で選んでください</translation>
    </message>
    <message>
        <source>it does not give its unit</source>
        <translation>単位が書かれていません</translation>
    </message>
    <message>
        <source>its column &quot;%1&quot; gives %2 FPS, but &quot;%3&quot; gives %4. Choose one with --column</source>
        <translation>列「%1」では %2 FPS ですが、「%3」では %4 になります。--column で選んでください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; seems to be the game&apos;s own step, which is fixed or clamped. Frames were timed by &quot;%2&quot; instead.</source>
        <translation>「%1」は、固定または上限付きのゲーム自身のステップのようです。代わりに「%2」からフレームの時間を求めました。</translation>
    </message>
    <message>
        <source>the unit in its heading gives no plausible frame rate</source>
        <translation>見出しの単位では、ありえないフレームレートになります</translation>
    </message>
</context>
<context>
    <name>LogCharts</name>
    <message>
        <source>samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>presented</source>
        <translation>Present</translation>
    </message>
    <message>
        <source>sample %1, at %2: %3 (%4 FPS)</source>
        <translation>サンプル %1 (%2): %3 (%4 FPS)</translation>
    </message>
    <message>
        <source>frame %1, at %2: %3 (%4 FPS)</source>
        <translation>フレーム %1 (%2): %3 (%4 FPS)</translation>
    </message>
    <message>
        <source>; on screen %1</source>
        <translation>、表示 %1</translation>
    </message>
    <message>
        <source>; CPU busy %1, GPU busy %2</source>
        <translation>、CPU 稼働 %1、GPU 稼働 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>time, s</source>
        <translation>時間 (秒)</translation>
    </message>
    <message>
        <source>frame time, ms</source>
        <translation>フレームタイム (ms)</translation>
    </message>
    <message>
        <source>hitch</source>
        <translation>ヒッチ</translation>
    </message>
    <message>
        <source>No frame ends in this range.</source>
        <translation>この範囲で終わるフレームはありません。</translation>
    </message>
    <message>
        <source>percentile</source>
        <translation>パーセンタイル</translation>
    </message>
    <message>
        <source>%1% of frames take %2 or less</source>
        <translation>フレームの %1% は %2 以下</translation>
    </message>
    <message>
        <source>the longer hitches</source>
        <translation>長めのヒッチ</translation>
    </message>
    <message>
        <source>Frame times</source>
        <translation>フレームタイム</translation>
    </message>
    <message>
        <source>Frame times, CPU and GPU</source>
        <translation>フレームタイムと CPU・GPU</translation>
    </message>
    <message>
        <source>Animation error</source>
        <translation>アニメーション誤差</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>入力遅延</translation>
    </message>
    <message>
        <source>PresentMon&apos;s estimate</source>
        <translation>PresentMon の推定</translation>
    </message>
    <message>
        <source>from the present</source>
        <translation>Present から</translation>
    </message>
    <message>
        <source>from input</source>
        <translation>入力から</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1 (推定)</translation>
    </message>
    <message>
        <source>; animation error %1</source>
        <translation>、アニメーション誤差 %1</translation>
    </message>
    <message>
        <source>; %1 to the screen</source>
        <translation>、画面まで %1</translation>
    </message>
    <message>
        <source>time to the screen, ms</source>
        <translation>画面までの時間 (ms)</translation>
    </message>
    <message>
        <source>animation error, ms</source>
        <translation>アニメーション誤差 (ms)</translation>
    </message>
    <message>
        <source>No exact frame times are known for this range.</source>
        <translation>この範囲の正確なフレームタイムは分かりません。</translation>
    </message>
</context>
<context>
    <name>LogOptions</name>
    <message>
        <source>Or a swap chain, or &quot;run 2&quot;. Default: the stream with the most rows that is not dwm.exe.</source>
        <translation>スワップチェーンや &quot;run 2&quot; も指定できます。既定: dwm.exe 以外で行が最も多いストリーム。</translation>
    </message>
    <message>
        <source>The column of frame times or timestamps. Default: one with a usual name.</source>
        <translation>フレームタイムまたは時刻の列。既定: よくある名前の列。</translation>
    </message>
    <message>
        <source>That column&apos;s unit. Default: what the log shows.</source>
        <translation>その列の単位。既定: ログから分かる単位。</translation>
    </message>
    <message>
        <source>--unit: &quot;%1&quot; is not s, ms, us or ns</source>
        <translation>--unit: 「%1」は s、ms、us、ns のどれでもありません</translation>
    </message>
    <message>
        <source>The log has no process &quot;%1&quot;. It has: %2</source>
        <translation>ログにプロセス「%1」はありません。含まれるプロセス: %2</translation>
    </message>
</context>
<context>
    <name>LogReport</name>
    <message>
        <source>
Other streams, for --process:
</source>
        <translation>
ほかのストリーム (--process で選択):
</translation>
    </message>
    <message>
        <source>  %1: %2 frames
</source>
        <translation>  %1: %2 フレーム
</translation>
    </message>
    <message>
        <source>Frame times of %1</source>
        <translation>%1 のフレームタイム</translation>
    </message>
    <message>
        <source>Frame times of %1 runs</source>
        <translation>%1 件の計測のフレームタイム</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>In brackets: the difference from the first run.</source>
        <translation>かっこ内は、最初の計測との差です。</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>パーセンタイル</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>用語</translation>
    </message>
    <message>
        <source>Where frames are too dense to draw singly, a band spans them and a line follows their mean. Made with Tickwork.</source>
        <translation>フレームが密で個別に描けない所では、帯が範囲を、線が平均を表します。Tickwork で作成。</translation>
    </message>
    <message>
        <source>Timed by the column &quot;%1&quot;.</source>
        <translation>列 &quot;%1&quot; で時間を測りました。</translation>
    </message>
    <message>
        <source>The charts and figures cover %1 to %2. The findings cover the whole of each run.</source>
        <translation>グラフと数値の対象範囲は %1〜%2です。診断は各ログの全体を対象にしています。</translation>
    </message>
    <message>
        <source>No average.</source>
        <translation>平均は不明です。</translation>
    </message>
    <message>
        <source>%1 FPS.</source>
        <translation>%1 FPS。</translation>
    </message>
    <message>
        <source>%1 FPS, with a 1% low of %2.</source>
        <translation>%1 FPS、1% Low は %2。</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>出力元: %1。</translation>
    </message>
    <message>
        <source>%1, from %2.</source>
        <translation>%1、出力元: %2。</translation>
    </message>
    <message>
        <source>Rows skipped: %1.</source>
        <translation>スキップした行: %1。</translation>
    </message>
    <message>
        <source>%1: %2 %3
</source>
        <translation>%1: %2 %3
</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>&quot;%1&quot; is not interpolation or prediction</source>
        <translation>「%1」は interpolation でも prediction でもありません</translation>
    </message>
    <message>
        <source>Without interpolation</source>
        <translation>補間なし</translation>
    </message>
    <message>
        <source>Without prediction</source>
        <translation>予測なし</translation>
    </message>
    <message>
        <source>With interpolation</source>
        <translation>補間あり</translation>
    </message>
    <message>
        <source>Interpolation is off here too</source>
        <translation>こちらも補間はオフです</translation>
    </message>
    <message>
        <source>With prediction</source>
        <translation>予測あり</translation>
    </message>
    <message>
        <source>Prediction is not in effect</source>
        <translation>予測は効いていません</translation>
    </message>
</context>
<context>
    <name>MaterialReader</name>
    <message>
        <source>The texture %1 %2, so its material is plain.</source>
        <translation>テクスチャ %1 は%2。そのマテリアルは単色になります。</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>見つかりません</translation>
    </message>
</context>
<context>
    <name>ModelData</name>
    <message>
        <source>it is cut short: its PLY header has no end</source>
        <translation>途中で切れています。PLY のヘッダーに終わりがありません</translation>
    </message>
    <message>
        <source>it is damaged, cut short or of a kind that is not supported (Assimp says: %1)</source>
        <translation>壊れているか、途中で切れているか、未対応の種類です (Assimp の報告: %1)</translation>
    </message>
    <message>
        <source>it holds no shapes</source>
        <translation>形状が含まれていません</translation>
    </message>
    <message>
        <source>it is past the limit of %1 triangles, where a point or a line counts as four</source>
        <translation>三角形の数が上限の %1 を超えています (点と線は 4 個と数えます)</translation>
    </message>
    <message>
        <source>it is past the limit of %1 MB for a model</source>
        <translation>モデルの上限の %1 MB を超えています</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged, so some of it may be missing or out of place.</source>
        <translation>%1 は途中で切れているか壊れているため、一部が欠けたりずれたりしている可能性があります。</translation>
    </message>
    <message>
        <source>The materials in %1 are missing, so the model is plain.</source>
        <translation>%1 のマテリアルが見つからないため、モデルは無地になります。</translation>
    </message>
    <message>
        <source>Some joints of %1 have no names of their own, so its skin is shown as it was bound, without their pose.</source>
        <translation>%1 には固有の名前のないジョイントがあるため、スキンはポーズを適用せずバインド時の形で表示します。</translation>
    </message>
    <message>
        <source>%1 lies so far from its origin that precision was lost: its points are rounded to steps of %2. Export it centred on the origin.</source>
        <translation>%1 は原点から遠すぎるため精度が失われ、頂点が %2 刻みに丸められています。原点を中心にして書き出してください。</translation>
    </message>
    <message>
        <source>%1 uses features that Tickwork does not draw: %2.</source>
        <translation>%1 は、Tickwork が描画しない機能を使っています: %2。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>normal or bump maps</source>
        <translation>法線マップまたはバンプマップ</translation>
    </message>
    <message>
        <source>occlusion maps</source>
        <translation>オクルージョンマップ</translation>
    </message>
    <message>
        <source>metalness or roughness maps</source>
        <translation>メタルネスマップまたはラフネスマップ</translation>
    </message>
    <message>
        <source>specular maps</source>
        <translation>スペキュラマップ</translation>
    </message>
    <message>
        <source>opacity maps</source>
        <translation>不透明度マップ</translation>
    </message>
    <message>
        <source>emissive light</source>
        <translation>発光</translation>
    </message>
    <message>
        <source>layered textures</source>
        <translation>レイヤーテクスチャ</translation>
    </message>
    <message>
        <source>metallic surfaces</source>
        <translation>金属の質感</translation>
    </message>
    <message>
        <source>morph targets</source>
        <translation>モーフターゲット</translation>
    </message>
    <message>
        <source>vertex alpha</source>
        <translation>頂点アルファ</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>this copy of Tickwork was built without Assimp, which it needs to read models</source>
        <translation>この Tickwork は、モデルの読み込みに必要な Assimp を含めずにビルドされています</translation>
    </message>
    <message>
        <source>it is damaged or cut short: some of its vertices lie outside their buffer</source>
        <translation>壊れているか途中で切れています。一部の頂点がバッファの外にあります</translation>
    </message>
    <message>
        <source>it is compressed with meshopt, which is not supported. Run gltfpack without -c</source>
        <translation>meshopt で圧縮されていますが、これには対応していません。gltfpack を -c なしで実行してください</translation>
    </message>
</context>
<context>
    <name>PictureReader</name>
    <message>
        <source>is past the limit of %1 pixels a side</source>
        <translation>一辺の上限 %1 ピクセルを超えています</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>読み込めません (%1)</translation>
    </message>
    <message>
        <source>the picture %1 %2</source>
        <translation>画像 %1 は%2</translation>
    </message>
</context>
<context>
    <name>Playthrough</name>
    <message>
        <source>Recording stopped at tick %1, so the game cannot go back to tick %2. Earlier ticks can be reached.</source>
        <translation>記録はティック %1 で止まったため、ティック %2 には戻れません。それより前には移動できます。</translation>
    </message>
    <message>
        <source>The recording cannot be played past tick %1: %2</source>
        <translation>記録をティック %1 より先へ再生できません: %2</translation>
    </message>
    <message>
        <source>The game cannot go back: %1</source>
        <translation>巻き戻せません: %1</translation>
    </message>
    <message>
        <source>Recording is off, so the game cannot go back.</source>
        <translation>記録がオフなので巻き戻せません。</translation>
    </message>
    <message>
        <source>This run crashed before its first tick, so there is none to take over from. Restart it.</source>
        <translation>このプレイは最初のティックより前にクラッシュしたため、操作を引き継げるティックがありません。最初からやり直してください。</translation>
    </message>
    <message>
        <source>So no copies are used: prediction is off, and a rewind runs the game again from its start.</source>
        <translation>そのためコピーは使いません。予測はオフになり、巻き戻しではゲームを最初から再実行します。</translation>
    </message>
    <message>
        <source>That copy may have changed the game, and with no recording it cannot be put right. Restart it.</source>
        <translation>そのコピーがゲームを変化させたおそれがあり、記録がないため元に戻せません。ゲームをやり直してください。</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>グラフィックスドライバがシェーダーを受け付けません: %1</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>処理はキャンセルされました。</translation>
    </message>
    <message>
        <source>The view needs OpenGL 3.3 or OpenGL ES 3.0, which this graphics driver does not offer.</source>
        <translation>ビューには OpenGL 3.3 か OpenGL ES 3.0 が必要ですが、このグラフィックスドライバーは対応していません。</translation>
    </message>
    <message>
        <source>The pointer cannot be held here, so it stops at the view&apos;s edge. On Wayland that takes the protocols pointer-constraints and relative-pointer.</source>
        <translation>この環境ではポインターを固定できないため、ビューの端で止まります。Wayland では pointer-constraints と relative-pointer のプロトコルが必要です。</translation>
    </message>
</context>
<context>
    <name>RecordedFiles</name>
    <message>
        <source>the file %1, which the game had loaded, is missing; put it there or beside the replay</source>
        <translation>ゲームが読み込んでいたファイル %1 がありません。元の場所かリプレイの隣に置いてください</translation>
    </message>
    <message>
        <source>the file %1 has changed since it was recorded</source>
        <translation>ファイル %1 は記録の後に変更されています</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>This run crashed as it started, so there is nothing to play before the crash.</source>
        <translation>このプレイは開始時にクラッシュしたため、クラッシュの前に再生できるものがありません。</translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message>
        <source>CPU-bound</source>
        <translation>CPU バウンド</translation>
    </message>
    <message>
        <source>GPU-bound</source>
        <translation>GPU バウンド</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>上限で制限</translation>
    </message>
    <message>
        <source>Mixed limits</source>
        <translation>複数の要因</translation>
    </message>
    <message>
        <source>In a frame of %1, on average, the CPU is busy for %2 and the GPU for %3. </source>
        <translation>平均 %1 のフレームのうち、CPU は %2、GPU は %3 稼働しています。</translation>
    </message>
    <message>
        <source>Lower graphics settings will not raise the frame rate. Note that a limiter inside the game also counts as CPU time.</source>
        <translation>グラフィック設定を下げてもフレームレートは上がりません。なお、ゲーム内のリミッターの待ちも CPU 時間に数えられます。</translation>
    </message>
    <message>
        <source>A lower resolution or lower graphics settings will raise the frame rate.</source>
        <translation>解像度やグラフィック設定を下げると、フレームレートが上がります。</translation>
    </message>
    <message>
        <source>Both have time to spare, so vsync or an FPS cap sets the rate.</source>
        <translation>どちらにも余裕があるため、垂直同期か FPS 上限がレートを決めています。</translation>
    </message>
    <message>
        <source>The CPU limits %1 of frames, the GPU %2, and vsync or a cap %3.</source>
        <translation>フレームの %1 は CPU、%2 は GPU、%3 は垂直同期か上限で制限されています。</translation>
    </message>
    <message>
        <source>The worst moment on screen</source>
        <translation>画面上で最悪の瞬間</translation>
    </message>
    <message>
        <source>The longest frame</source>
        <translation>最長のフレーム</translation>
    </message>
    <message>
        <source>One picture stayed on screen for %1, at %2, where the usual one stays for %3.</source>
        <translation>同じ絵が %1 表示され続けました（%2時点）。通常は %3 です。</translation>
    </message>
    <message>
        <source>After the log&apos;s first half second, the worst is %1, at %2.</source>
        <translation>ログの最初の 0.5 秒より後では、最長は %1（%2時点）です。</translation>
    </message>
    <message>
        <source>The ten longest hitches</source>
        <translation>長いヒッチ 10 件</translation>
    </message>
    <message>
        <source>Each hitch</source>
        <translation>各ヒッチ</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2時点）</translation>
    </message>
    <message>
        <source>waiting for the display, the driver or another program</source>
        <translation>ディスプレイ、ドライバ、またはほかのプログラムを待機</translation>
    </message>
    <message>
        <source>: %1 (CPU busy %2, GPU busy %3)</source>
        <translation>: %1 (CPU 稼働 %2、GPU 稼働 %3)</translation>
    </message>
    <message>
        <source>Warnings about this log</source>
        <translation>このログについての警告</translation>
    </message>
    <message>
        <source>Frame generation</source>
        <translation>フレーム生成</translation>
    </message>
    <message>
        <source>The log shows generated frames, or presents in bursts that the screen spaces out evenly. The figures and findings are therefore of what was on screen.</source>
        <translation>ログに生成フレームがあるか、まとまった Present が画面では等間隔になっています。そのため、数値と診断は表示側のものです。</translation>
    </message>
    <message>
        <source>No faults in pacing</source>
        <translation>ペーシングに問題なし</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>the GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>vsync or a cap</source>
        <translation>垂直同期か上限</translation>
    </message>
    <message>
        <source>For most frames %1 sets the rate, but in the slow stretch %2 does.</source>
        <translation>ほとんどのフレームでレートを決めているのは「%1」ですが、遅い区間では「%2」です。</translation>
    </message>
    <message>
        <source> The log has no busy times: these are worked out from when the GPU finished each frame.</source>
        <translation> ログに処理時間はありません: これらは GPU が各フレームを終えた時刻から求めた値です。</translation>
    </message>
    <message>
        <source>It took %1, at %2, where the usual frame takes %3.</source>
        <translation>%2 の時点で %1 かかりました。通常のフレームは %3 です。</translation>
    </message>
    <message>
        <source>, as the present mode changes</source>
        <translation>、Present モードの変化時</translation>
    </message>
    <message>
        <source>The ten worst slow stretches</source>
        <translation>遅い区間のうち最悪の 10 個</translation>
    </message>
    <message>
        <source>Each slow stretch</source>
        <translation>それぞれの遅い区間</translation>
    </message>
    <message>
        <source>Present mode &quot;%1&quot;</source>
        <translation>Present モード「%1」</translation>
    </message>
    <message>
        <source>whether motion judders</source>
        <translation>動きにジャダーがあるか</translation>
    </message>
    <message>
        <source>whether the game&apos;s own steps judder</source>
        <translation>ゲーム自身のステップにジャダーがあるか</translation>
    </message>
    <message>
        <source>when frames reached the screen</source>
        <translation>フレームがいつ画面に出たか</translation>
    </message>
    <message>
        <source>what limits the frame rate</source>
        <translation>何がフレームレートを制限しているか</translation>
    </message>
    <message>
        <source>how soon input is answered</source>
        <translation>入力にどれだけ早く応えるか</translation>
    </message>
    <message>
        <source>This log cannot tell: %1.</source>
        <translation>このログでは分からないこと: %1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Columns that were not used: %1, and %2 more.</source>
        <translation>使わなかった列: %1、ほか %2 個。</translation>
    </message>
    <message>
        <source>Columns that were not used: %1.</source>
        <translation>使わなかった列: %1。</translation>
    </message>
    <message>
        <source>Not looked at</source>
        <translation>調べていないこと</translation>
    </message>
    <message>
        <source>The loop lab&apos;s lesson &quot;30 UPS on 60 Hz&quot; shows this fault, and its cure.</source>
        <translation>ループラボのレッスン「60 Hz で 30 UPS」で、この問題と解決法を見られます。</translation>
    </message>
    <message>
        <source>Too few frames to judge</source>
        <translation>判定するにはフレームが少なすぎます</translation>
    </message>
    <message>
        <source>It takes %1 or more.</source>
        <translation>%1 フレーム以上が必要です。</translation>
    </message>
    <message>
        <source>frame times</source>
        <translation>フレームタイム</translation>
    </message>
    <message>
        <source>times on screen</source>
        <translation>画面上の時間</translation>
    </message>
    <message>
        <source>animation error</source>
        <translation>アニメーション誤差</translation>
    </message>
    <message>
        <source>estimated animation error</source>
        <translation>アニメーション誤差の推定値</translation>
    </message>
    <message>
        <source>the present mode</source>
        <translation>Present モード</translation>
    </message>
    <message>
        <source>No faults in the frame times</source>
        <translation>フレームタイムに問題はありません</translation>
    </message>
    <message>
        <source>Looked at: %1.</source>
        <translation>調べたもの: %1。</translation>
    </message>
</context>
<context>
    <name>ReplayFile</name>
    <message>
        <source>it is past the limit of %1 GB for a replay</source>
        <translation>リプレイの上限 %1 GB を超えています</translation>
    </message>
    <message>
        <source>it is of the game &quot;%1&quot;, which this program does not have</source>
        <translation>このプログラムにないゲーム「%1」のリプレイです</translation>
    </message>
    <message>
        <source>its beginning is damaged or cut short</source>
        <translation>先頭が壊れているか、途中で切れています</translation>
    </message>
    <message>
        <source>The recording was cut short. It holds %1 ticks.</source>
        <translation>記録は途中で切れています。%1 ティック分あります。</translation>
    </message>
    <message>
        <source>It is damaged from byte %1, after tick %2.</source>
        <translation>ティック %2 の後、%1 バイト目から壊れています。</translation>
    </message>
    <message>
        <source>it sets the parameter &quot;%1&quot;, which the game %2 does not have</source>
        <translation>ゲーム %2 にないパラメータ「%1」を設定しています</translation>
    </message>
</context>
<context>
    <name>ReplayFormat</name>
    <message>
        <source>it is not a Tickwork replay</source>
        <translation>Tickwork のリプレイではありません</translation>
    </message>
    <message>
        <source>it has format version %1, which needs a newer Tickwork; this one reads up to %2</source>
        <translation>形式のバージョンが %1 で、新しい Tickwork が必要です。この版が読めるのは %2 までです</translation>
    </message>
    <message>
        <source>its format version is damaged</source>
        <translation>形式のバージョンが壊れています</translation>
    </message>
</context>
<context>
    <name>Reproducer</name>
    <message>
        <source>The game needs more than the %1 MB of memory that a search may take.</source>
        <translation>このゲームには、探索で使える %1 MB を超えるメモリが必要です。</translation>
    </message>
    <message>
        <source>The game starts only once in a process, and a search must start it again and again.</source>
        <translation>このゲームは 1 つのプロセスで 1 回しか開始できませんが、探索では何度も開始する必要があります。</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>--seek: the replay has ticks 0 to %1</source>
        <translation>--seek: このリプレイのティックは 0 から %1 です</translation>
    </message>
    <message>
        <source>%1 crashed as it last started, so the first game opens instead.</source>
        <translation>%1 は前回の開始時にクラッシュしたため、代わりに最初のゲームを開きます。</translation>
    </message>
</context>
<context>
    <name>RunOptions</name>
    <message>
        <source>One of: %1. Default: the last one chosen in the window, or else the first.</source>
        <translation>%1 のいずれか。既定: ウィンドウで最後に選んだもの、なければ最初のもの。</translation>
    </message>
    <message>
        <source>The game&apos;s random seed. Default: 1.</source>
        <translation>ゲームの乱数シード。既定: 1。</translation>
    </message>
    <message>
        <source>A widget that Qt composes, or a surface and thread of its own. Default: widget.</source>
        <translation>Qt が合成するウィジェットか、専用のサーフェスとスレッドか。既定: widget。</translation>
    </message>
    <message>
        <source>The window&apos;s colours. Default: system.</source>
        <translation>ウィンドウの配色。既定: system。</translation>
    </message>
    <message>
        <source>The size of the view. Default: 600x480.</source>
        <translation>ビューの大きさ。既定: 600x480。</translation>
    </message>
    <message>
        <source>A window that holds the view alone.</source>
        <translation>ビューだけのウィンドウにします。</translation>
    </message>
    <message>
        <source>Neither read nor write saved settings.</source>
        <translation>保存された設定を読み書きしません。</translation>
    </message>
    <message>
        <source>The loop alone, with no window.</source>
        <translation>ウィンドウなしでループだけを動かします。</translation>
    </message>
    <message>
        <source>Quit this many seconds after the first tick.</source>
        <translation>最初のティックからこの秒数で終了します。</translation>
    </message>
    <message>
        <source>Quit after this many ticks.</source>
        <translation>このティック数で終了します。</translation>
    </message>
    <message>
        <source>At exit, write the run&apos;s figures as JSON; - is standard output.</source>
        <translation>終了時に計測値を JSON で書き出します。- は標準出力です。</translation>
    </message>
    <message>
        <source>Write the run as it goes: .csv is a row a frame, .json Chrome trace events.</source>
        <translation>実行しながら書き出します。.csv は 1 フレーム 1 行、.json は Chrome トレースイベントです。</translation>
    </message>
    <message>
        <source>Write a replay as the run goes.</source>
        <translation>実行しながらリプレイを書き出します。</translation>
    </message>
    <message>
        <source>At exit, save the view as a PNG.</source>
        <translation>終了時にビューを PNG で保存します。</translation>
    </message>
    <message>
        <source>At exit, save the whole window as a PNG.</source>
        <translation>終了時にウィンドウ全体を PNG で保存します。</translation>
    </message>
    <message>
        <source>replay FILE [options]</source>
        <translation>replay FILE [オプション]</translation>
    </message>
    <message>
        <source>[options] [FILE]</source>
        <translation>[オプション] [FILE]</translation>
    </message>
    <message>
        <source>--game: &quot;%1&quot; is not one of %2</source>
        <translation>--game: 「%1」は %2 のどれでもありません</translation>
    </message>
    <message>
        <source>an input</source>
        <translation>入力ファイルです</translation>
    </message>
    <message>
        <source>--%1 needs a file&apos;s name</source>
        <translation>--%1 にはファイル名が必要です</translation>
    </message>
    <message>
        <source>--%1 needs a window, so it cannot go with --headless</source>
        <translation>--%1 にはウィンドウが必要なので、--headless とは併用できません</translation>
    </message>
    <message>
        <source>also given to --%1</source>
        <translation>--%1 にも指定されています</translation>
    </message>
    <message>
        <source>--%1 would overwrite %2, which is %3</source>
        <translation>--%1 は %2 を上書きしてしまいます。これは%3</translation>
    </message>
    <message>
        <source>--trace: a .csv has a row a frame, and --headless has no frames; use .json</source>
        <translation>--trace: .csv は 1 フレーム 1 行ですが、--headless にはフレームがありません。.json を使ってください</translation>
    </message>
    <message>
        <source>--%1 cannot go with a replay, which has its own</source>
        <translation>--%1 はリプレイ自身が持っているため、併用できません</translation>
    </message>
    <message>
        <source>--game: %1 cannot open %2, but %3 can</source>
        <translation>--game: %1 は %2 を開けませんが、%3 なら開けます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See %2 --help.</source>
        <translation>「%1」はコマンドでもファイルでもありません。%2 --help を参照してください。</translation>
    </message>
    <message>
        <source>--param: &quot;%1&quot; is not NAME=VALUE</source>
        <translation>--param: 「%1」は NAME=VALUE の形ではありません</translation>
    </message>
    <message>
        <source>--param %1 needs a file&apos;s name</source>
        <translation>--param %1 にはファイル名が必要です</translation>
    </message>
    <message>
        <source>--param: %1 has no parameter &quot;%2&quot;; it has: %3</source>
        <translation>--param: %1 にパラメータ「%2」はありません。あるもの: %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Set one of the game&apos;s parameters; may be repeated. A replay&apos;s inputs are run again with it.</source>
        <translation>ゲームのパラメータを設定します。複数回指定できます。リプレイでは同じ入力をこの値で実行し直します。</translation>
    </message>
    <message>
        <source>Open a replay at this tick.</source>
        <translation>リプレイをこのティックで開きます。</translation>
    </message>
    <message>
        <source>Play on live from a replay&apos;s end, or from --seek.</source>
        <translation>リプレイの最後、または --seek の位置から操作を引き継ぎます。</translation>
    </message>
    <message>
        <source>When this program is rebuilt, go on in the new build at the same tick.</source>
        <translation>プログラムが再ビルドされたら、新しいビルドで同じティックから続けます。</translation>
    </message>
    <message>
        <source>--%1 needs a replay</source>
        <translation>--%1 にはリプレイが必要です</translation>
    </message>
    <message>
        <source>--param %1: a replay keeps its own files</source>
        <translation>--param %1: リプレイのファイルは差し替えられません</translation>
    </message>
    <message>
        <source>--param %1 is a button in the window, and has no value</source>
        <translation>--param %1 はウィンドウのボタンで、値はありません</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. Only logs can be opened several at a time.</source>
        <translation>余分な引数「%1」があります。複数を同時に開けるのはログだけです。</translation>
    </message>
    <message>
        <source>%1 is not a replay or a model. For a log, use %2 analyze.</source>
        <translation>%1 はリプレイでもモデルでもありません。ログには %2 analyze を使ってください。</translation>
    </message>
    <message>
        <source>Write every watched value of every tick as CSV. For a replay, this needs no window.</source>
        <translation>すべてのティックのウォッチ値を CSV に書き出します。リプレイの場合、ウィンドウは不要です。</translation>
    </message>
    <message>
        <source>Runs a game in a fixed-timestep loop. Options override saved settings for this run only.

FILE is a replay, a model, or one or more frame-time logs.

Commands, each with its own --help:
  games          List the games and their parameters
  replay FILE    Play a replay, with the options below
  verify FILE    Check that a replay reproduces
  render FILE    Draw a replay as a video
  explore        Search a game for a failure
  shrink FILE    Make a failing replay short
  analyze FILE   Give the figures and findings of frame-time logs
  measure -- CMD Log another program&apos;s frames, and show them
  simulate       Compare loop designs in virtual time</source>
        <translation>固定タイムステップのループでゲームを動かします。オプションは今回だけ、保存された設定より優先されます。

FILE はリプレイ、モデル、または 1 つ以上のフレームタイムのログです。

コマンド (それぞれに --help があります):
  games          ゲームとパラメータの一覧
  replay FILE    下のオプションでリプレイを再生
  verify FILE    リプレイが再現するか確認
  render FILE    リプレイを動画にする
  explore        ゲームの失敗を探索
  shrink FILE    失敗するリプレイを短縮
  analyze FILE   フレームタイムのログの数値と診断
  measure -- CMD ほかのプログラムのフレームを記録して表示
  simulate       ループの設計を仮想時間で比較</translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message>
        <source>UPS</source>
        <translation>UPS</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>animation error</source>
        <translation>アニメーション誤差</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>表示の遅れ</translation>
    </message>
    <message>
        <source>repeated frames</source>
        <translation>重複フレーム</translation>
    </message>
    <message>
        <source>lost time</source>
        <translation>損失時間</translation>
    </message>
    <message>
        <source>input latency</source>
        <translation>入力遅延</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>one update a frame, with that frame&apos;s dt</source>
        <translation>毎フレーム 1 回、そのフレームの dt で更新</translation>
    </message>
    <message>
        <source>an accumulator on one thread, with no bound</source>
        <translation>1 スレッドのアキュムレータ、上限なし</translation>
    </message>
    <message>
        <source>at most 8 ticks a frame, with a jitter fix</source>
        <translation>1 フレーム最大 8 ティック、ジッター補正あり</translation>
    </message>
    <message>
        <source>ticks on their own thread, blended</source>
        <translation>ティックは専用スレッド、補間あり</translation>
    </message>
    <message>
        <source>Variable step</source>
        <translation>可変ステップ</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>本のループ</translation>
    </message>
</context>
<context>
    <name>SceneFlawWatch</name>
    <message>
        <source>At tick %1 the camera has a value that is huge or not a number.</source>
        <translation>ティック %1 で、カメラに巨大な値または NaN があります。</translation>
    </message>
    <message>
        <source>At tick %1 the instance with id %2 has a value that is huge or not a number.</source>
        <translation>ティック %1 で、id %2 のインスタンスに巨大な値または NaN があります。</translation>
    </message>
    <message>
        <source>At tick %1 two instances of one batch have the id %2, so they may not blend.</source>
        <translation>ティック %1 で、同じバッチの 2 つのインスタンスが id %2 を持つため、補間されないことがあります。</translation>
    </message>
</context>
<context>
    <name>SearchCoordinator</name>
    <message>
        <source>There can be at most %1 conditions.</source>
        <translation>条件は %1 個までです。</translation>
    </message>
    <message>
        <source>The search goes on without copies, which is slower.</source>
        <translation>コピーを使わずに探索を続けます。速度は落ちます。</translation>
    </message>
    <message>
        <source>The search starts afresh.</source>
        <translation>探索を最初からやり直します。</translation>
    </message>
    <message>
        <source>The search met a failure that did not happen again in a fresh process: %1</source>
        <translation>探索中に不具合が起きましたが、新しいプロセスでは再発しませんでした: %1</translation>
    </message>
    <message>
        <source>That may be the doing of the game&apos;s copies, so the search goes on without them.</source>
        <translation>ゲームのコピーが原因かもしれないため、コピーを使わずに探索を続けます。</translation>
    </message>
    <message>
        <source>The search&apos;s processes ran short of memory, so it goes on with fewer.</source>
        <translation>探索プロセスのメモリが足りなくなったため、プロセスを減らして続けます。</translation>
    </message>
    <message>
        <source>The search&apos;s own copies of the game took too much memory, so it goes on without them. Does the game&apos;s destructor free all that its copy constructor takes?</source>
        <translation>探索用に作ったゲームのコピーがメモリを使いすぎたため、コピーを使わずに続けます。コピーコンストラクタで確保したものを、デストラクタですべて解放していますか。</translation>
    </message>
    <message>
        <source>The search ran out of its %1 MB of memory, though the game alone does not.</source>
        <translation>探索で使える %1 MB のメモリが尽きました。ゲーム単体では不足しません。</translation>
    </message>
    <message>
        <source>Nothing was searched.</source>
        <translation>何も探索できませんでした。</translation>
    </message>
    <message>
        <source>The game had come only to tick %1 of the %2 that it was to start from. Give it more time.</source>
        <translation>開始地点のティック %2 に対し、ゲームはティック %1 までしか進みませんでした。時間を長くしてください。</translation>
    </message>
    <message>
        <source>The game had not finished its first tick.</source>
        <translation>ゲームの最初のティックが終わりませんでした。</translation>
    </message>
    <message>
        <source>The search was stopped before it could confirm this: %1</source>
        <translation>次の不具合を確認する前に、探索が止められました: %1</translation>
    </message>
    <message>
        <source>The search had to start afresh too often to have an answer.</source>
        <translation>やり直しが多すぎたため、探索の結論は出ませんでした。</translation>
    </message>
    <message>
        <source>The search has no answer: its only failure could not be made to happen again.</source>
        <translation>探索の結論は出ませんでした。見つかった唯一の不具合を再発させられませんでした。</translation>
    </message>
    <message>
        <source>It was stopped before the replay&apos;s end.</source>
        <translation>リプレイの終わりに達する前に止められました。</translation>
    </message>
</context>
<context>
    <name>SearchResult</name>
    <message>
        <source>That needs no input.</source>
        <translation>入力は必要ありません。</translation>
    </message>
    <message>
        <source>To get there:</source>
        <translation>再現の手順:</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 個</translation>
    </message>
    <message>
        <source>No failure was found in %1 ticks.</source>
        <translation>%1 ティックを試しましたが、失敗は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The game is not deterministic: the same input gave two different runs, so a failure may not happen again. Look for a static, rand(), a clock, or something that its copies share.</source>
        <translation>このゲームは決定的ではありません。同じ入力から異なる結果になったため、失敗が再現しないことがあります。static 変数、rand()、時計、コピーどうしで共有しているものを調べてください。</translation>
    </message>
</context>
<context>
    <name>SettingTable</name>
    <message>
        <source>%1 (or %2)</source>
        <translation>%1 (または %2)</translation>
    </message>
    <message>
        <source>&amp;UPS</source>
        <translation>&amp;UPS</translation>
    </message>
    <message>
        <source>Ticks a second, 1 to 10000: 60, 59.94 or 60000/1001.</source>
        <translation>毎秒のティック数 (1〜10000)。例: 60、59.94、60000/1001。</translation>
    </message>
    <message>
        <source>Updates a second: how often the game&apos;s state moves on. Every tick advances the same fixed time, 1/UPS, so the game behaves alike on any machine. More ticks answer input sooner and cost more.</source>
        <translation>毎秒の更新回数です。どのティックも同じ時間 (1/UPS) だけ進めるので、どのマシンでも同じ動きになります。多いほど入力に早く反応しますが、負荷も増えます。</translation>
    </message>
    <message>
        <source>F&amp;PS cap</source>
        <translation>F&amp;PS 上限</translation>
    </message>
    <message>
        <source>Frame cap, 1 to 1000, or 0 for none; used when vsync is off or has no effect.</source>
        <translation>フレームレートの上限 (1〜1000、0 で無制限)。垂直同期がオフか効かないときに使います。</translation>
    </message>
    <message>
        <source>0 for no cap</source>
        <translation>無制限なら 0</translation>
    </message>
    <message>
        <source>Vs&amp;ync</source>
        <translation>垂直同期(&amp;Y)</translation>
    </message>
    <message>
        <source>Let the display pace the frames.</source>
        <translation>フレームの間隔をディスプレイに合わせます。</translation>
    </message>
    <message>
        <source>Each frame waits for the display&apos;s next refresh, so none tears and none is wasted. Off, frames follow the FPS cap. Ticks keep their own rate either way. F8 switches it.</source>
        <translation>各フレームが次のリフレッシュを待つので、ティアリングも無駄な描画もありません。オフでは FPS 上限に従います。どちらでもティックのレートは変わりません。F8 で切り替えます。</translation>
    </message>
    <message>
        <source>&amp;Interpolation</source>
        <translation>補間(&amp;I)</translation>
    </message>
    <message>
        <source>Draw between ticks.</source>
        <translation>ティックの間も描きます。</translation>
    </message>
    <message>
        <source>Frames show a blend of two ticks, so motion is smooth at any UPS, at the price of about one tick of delay. Off, a frame repeats the newest tick. Set UPS to 5 and switch it to see. F7 switches it.</source>
        <translation>2 つのティックを混ぜて描くので、どの UPS でもなめらかですが、約 1 ティック遅れます。オフでは最新のティックを繰り返します。UPS を 5 にして切り替えると分かります。F7 で切り替えます。</translation>
    </message>
    <message>
        <source>Predi&amp;ction</source>
        <translation>予測(&amp;C)</translation>
    </message>
    <message>
        <source>Draw towards a provisional next tick, which answers input sooner.</source>
        <translation>仮の次ティックに向けて描き、入力に早く反応します。</translation>
    </message>
    <message>
        <source>Runs the next tick early on a copy of the game, and again whenever input changes, so frames need not stay a tick behind. It costs extra ticks, and a small correction when input changes. F3 switches it.</source>
        <translation>次のティックをゲームのコピーで先に実行し、入力が変わるたびにやり直すので、1 ティック遅れずに済みます。余分なティックと、入力が変わったときの小さな補正が代償です。F3 で切り替えます。</translation>
    </message>
    <message>
        <source>Frame sta&amp;rt</source>
        <translation>フレーム開始(&amp;R)</translation>
    </message>
    <message>
        <source>Under vsync, paint at once after a refresh, or just in time for the next.</source>
        <translation>垂直同期のとき、リフレッシュ直後に描くか、次の直前に描くか。</translation>
    </message>
    <message>
        <source>Under vsync, an early frame is painted right after one refresh and then waits for the next. A late one starts just in time, so it shows newer input. After a missed refresh it starts earlier.</source>
        <translation>垂直同期のとき、「早め」はリフレッシュ直後に描いて次を待ちます。「遅め」はぎりぎりに始めるので、より新しい入力を映せます。間に合わなかった後は早めに始めます。</translation>
    </message>
    <message>
        <source>early</source>
        <translation>早め</translation>
    </message>
    <message>
        <source>late</source>
        <translation>遅め</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not early or late</source>
        <translation>「%1」は early でも late でもありません</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>Game seconds a second, 0.01 to 100; max runs ticks back to back.</source>
        <translation>実時間 1 秒あたりのゲーム秒 (0.01〜100)。max は間隔なしで実行します。</translation>
    </message>
    <message>
        <source>Slow motion and fast forward. It changes how often ticks run and never how much time each one advances, so the game takes the same course. With max, ticks run back to back.</source>
        <translation>スロー再生と早送りです。変わるのはティックの頻度だけで、1 回に進む時間は同じなので、ゲームの展開は変わりません。max では間隔なしで実行します。</translation>
    </message>
    <message>
        <source>&amp;Max lag, ms</source>
        <translation>遅れの許容上限 (ms)(&amp;M)</translation>
    </message>
    <message>
        <source>A tick later than this, 1 to 3600000, drops the excess; off never drops.</source>
        <translation>これ (1〜3600000) を超えた遅れは捨てます。off では捨てません。</translation>
    </message>
    <message>
        <source>How far the loop may fall behind and still catch up. Time beyond this is dropped and counted as lost, so a stall does not end in a long burst of ticks. With off, every tick is made up for.</source>
        <translation>どれだけの遅れまで追いつくかです。超えた時間は捨てて損失として数えるので、停止の後にティックが延々と続くことはありません。off では全ティックを取り戻します。</translation>
    </message>
    <message>
        <source>Tic&amp;k wait</source>
        <translation>待ち方(&amp;K)</translation>
    </message>
    <message>
        <source>precise spends a little CPU on a steadier tick.</source>
        <translation>precise は CPU を少し使って、ティックを安定させます。</translation>
    </message>
    <message>
        <source>How the loop waits for the next tick. A sleep is almost free and wakes a little late. A precise wait sleeps most of the way and spins for the last moment, which costs some CPU.</source>
        <translation>次のティックの待ち方です。スリープはほぼ無負荷ですが、少し遅れて起きます。高精度は大半をスリープし、最後だけスピン待機するので CPU を少し使います。</translation>
    </message>
    <message>
        <source>sleep</source>
        <translation>スリープ</translation>
    </message>
    <message>
        <source>precise</source>
        <translation>高精度</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not sleep or precise</source>
        <translation>「%1」は sleep でも precise でもありません</translation>
    </message>
    <message>
        <source>Multis&amp;ampling</source>
        <translation>MS&amp;AA</translation>
    </message>
    <message>
        <source>Samples a pixel, for smoother edges.</source>
        <translation>1 ピクセルのサンプル数。輪郭をなめらかにします。</translation>
    </message>
    <message>
        <source>Smooths edges by taking several samples in each pixel. It makes frames cost more, and has no effect on the game.</source>
        <translation>1 ピクセルで複数のサンプルを取り、輪郭をなめらかにします。フレームは重くなりますが、ゲームには影響しません。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not off, 2, 4 or 8</source>
        <translation>「%1」は off、2、4、8 のどれでもありません</translation>
    </message>
    <message>
        <source>Tick cost, ms</source>
        <translation>ティック負荷 ms</translation>
    </message>
    <message>
        <source>Work added to every tick, 0 to 10000, fixed or drawn from a range.</source>
        <translation>各ティックに加える処理時間 (0〜10000)。固定値か範囲です。</translation>
    </message>
    <message>
        <source>Adds work to every tick: a fixed time, or a range such as 2..6. Once a tick costs more than 1/UPS, the loop cannot keep up and the game slows down.</source>
        <translation>各ティックに処理を加えます。固定値か、2..6 のような範囲です。1/UPS を超えるとループが追いつけず、処理落ちします。</translation>
    </message>
    <message>
        <source>Frame cost, ms</source>
        <translation>フレーム負荷 ms</translation>
    </message>
    <message>
        <source>Work added to every frame, likewise.</source>
        <translation>各フレームに加える処理時間。指定方法は同じです。</translation>
    </message>
    <message>
        <source>Adds work to every frame: a fixed time, or a range such as 5..20. FPS falls, and ticks go on at their own rate, since they run on another thread.</source>
        <translation>各フレームに処理を加えます。固定値か、5..20 のような範囲です。FPS は下がりますが、ティックは別スレッドなのでレートを保ちます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting</source>
        <translation>「%1」という設定はありません</translation>
    </message>
    <message>
        <source>The most frames a second when the display does not set the pace, with vsync off or without effect. Each frame aims at an absolute deadline, so errors do not add up. 0 is no cap.</source>
        <translation>垂直同期がオフか効かないときの、毎秒の最大フレーム数です。各フレームは絶対時刻を目指すので、誤差は蓄積しません。0 は無制限です。</translation>
    </message>
    <message>
        <source>Alig&amp;n ticks</source>
        <translation>ティックを揃える(&amp;N)</translation>
    </message>
    <message>
        <source>Run each tick just before a frame, where their rates allow it.</source>
        <translation>レートの比が合う場合に、各ティックをフレームの直前に実行します。</translation>
    </message>
    <message>
        <source>If a tick lasts a whole number of frames, or half of one, it is run just before a frame. Frames then answer input up to a frame sooner. The game&apos;s pace changes by 0.2% at most.</source>
        <translation>1 ティックの長さがフレームの整数倍か半分のとき、ティックをフレームの直前に実行します。入力への反応が最大 1 フレーム早くなります。ゲームの進む速さの変化は 0.2% 以内です。</translation>
    </message>
</context>
<context>
    <name>StoredValueMerger</name>
    <message>
        <source>Another run has stored %1 as %2, and this one as %3. %4 is used, and the other value is also kept in %5.</source>
        <translation>別のプレイが %1 を %2 として、このプレイは %3 として保存しました。%4 を使い、もう一方の値も %5 に残します。</translation>
    </message>
</context>
<context>
    <name>Subprocess</name>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 を起動できません: %2</translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>it is empty</source>
        <translation>中身が空です</translation>
    </message>
    <message>
        <source>each of its rows is one quoted cell. In the spreadsheet, split the text into columns before saving</source>
        <translation>各行が引用符付きの 1 セルになっています。表計算ソフトで列に分割してから保存してください</translation>
    </message>
    <message>
        <source>its columns have no names. Add a first line that names them, such as &quot;frame,frame_time_ms&quot;</source>
        <translation>列に名前がありません。&quot;frame,frame_time_ms&quot; のような見出しの行を先頭に加えてください</translation>
    </message>
    <message>
        <source>no column has a usual name for frame times or timestamps; choose one with --column</source>
        <translation>フレームタイムや時刻によくある名前の列がありません。--column で選んでください</translation>
    </message>
    <message>
        <source>it has no column &quot;%1&quot;</source>
        <translation>列「%1」がありません</translation>
    </message>
    <message>
        <source>%1. Its columns are: %2</source>
        <translation>%1。列: %2</translation>
    </message>
    <message>
        <source>it is not a text file, or is UTF-16 with no byte-order mark</source>
        <translation>テキストファイルではないか、BOM のない UTF-16 です</translation>
    </message>
    <message>
        <source>. Columns must be separated by commas, semicolons, tabs or bars, not by spaces</source>
        <translation>。列は空白ではなく、カンマ、セミコロン、タブ、縦棒のどれかで区切ってください</translation>
    </message>
    <message>
        <source>. A header below the limit of %1 lines is not looked for</source>
        <translation>。上限の %1 行より下にあるヘッダーは探しません</translation>
    </message>
</context>
<context>
    <name>TimelineLanes</name>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>区間</translation>
    </message>
    <message>
        <source>starved</source>
        <translation>ティック未着</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>スワップ</translation>
    </message>
    <message>
        <source>paint</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>due, waiting</source>
        <translation>実行待ち</translation>
    </message>
</context>
<context>
    <name>TraceStream</name>
    <message>
        <source>The trace was not finished, so the old file stays.</source>
        <translation>トレースが完了しなかったため、元のファイルを残します。</translation>
    </message>
</context>
<context>
    <name>ValueCsv</name>
    <message>
        <source>its values could not be read back from their temporary file</source>
        <translation>一時ファイルから値を読み戻せませんでした</translation>
    </message>
    <message>
        <source>%1 lacks some watched values: there can be %2, of which %3 may repeat a name.</source>
        <translation>%1 には一部のウォッチ値がありません: 上限は %2 個で、そのうち名前が重なってよいのは %3 個です。</translation>
    </message>
    <message>
        <source>%1 has only ticks and times, since this game watches no values.</source>
        <translation>このゲームにはウォッチ値がないため、%1 にはティックと時刻だけが入っています。</translation>
    </message>
</context>
<context>
    <name>ValueFiller</name>
    <message>
        <source>From tick %1 the game is not what was recorded, so the values may not be the first run&apos;s.</source>
        <translation>ティック %1 から記録と異なるため、値が最初の実行と違う可能性があります。</translation>
    </message>
</context>
<context>
    <name>Values</name>
    <message>
        <source>&quot;%1&quot; is not %2</source>
        <translation>「%1」は使えません。指定できるのは %2 です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or %3; write one of those</source>
        <translation>「%1」は %2 とも %3 とも読めます。どちらかで書いてください</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1〜%2 の数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1〜%2 の整数</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>0〜%1 の整数</translation>
    </message>
    <message>
        <source>a rate from %1 to %2, such as 60, 59.94 or 60000/1001</source>
        <translation>%1〜%2 のレート (例: 60、59.94、60000/1001)</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>on か off</translation>
    </message>
    <message>
        <source>a range from low to high, such as 2..6, within 0 to %1</source>
        <translation>0〜%1 の範囲 (例: 2..6、小さい方が先)</translation>
    </message>
    <message>
        <source>a size such as 600x480, with sides from %1 to %2</source>
        <translation>一辺が %1〜%2 の大きさ (例: 600x480)</translation>
    </message>
</context>
<context>
    <name>Verification</name>
    <message>
        <source>The game stopped in %1 at tick %2: %3</source>
        <translation>ゲームはティック %2 の %1 で停止しました: %3</translation>
    </message>
    <message>
        <source>The run reproduces: all %1 ticks give the same scenes.</source>
        <translation>再現しました: %1 ティックすべてで同じシーンになります。</translation>
    </message>
    <message>
        <source>the %1 of the instance with id %2</source>
        <translation>id %2 のインスタンスの %1</translation>
    </message>
    <message>
        <source>the %1 of the scene&apos;s instance number %2</source>
        <translation>シーンの %2 番目のインスタンスの %1</translation>
    </message>
    <message>
        <source>the number of instances</source>
        <translation>インスタンスの数</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>the camera&apos;s %1</source>
        <translation>カメラの %1</translation>
    </message>
    <message>
        <source>a mesh, a material, a line, a light or the background is not the same</source>
        <translation>メッシュ、マテリアル、線、ライト、背景のいずれかが違います</translation>
    </message>
    <message>
        <source>%1 is %2, and was %3</source>
        <translation>%1 が今回は %2、前回は %3</translation>
    </message>
    <message>
        <source>Tick %1 is the first that differs from the recording.</source>
        <translation>ティック %1 で初めて記録と食い違います。</translation>
    </message>
    <message>
        <source>Two runs agree with each other, so the game, its build or its platform has changed since this was recorded.</source>
        <translation>2 回の実行は互いに一致するので、記録の後にゲーム、ビルド、またはプラットフォームが変わっています。</translation>
    </message>
    <message>
        <source>The game has hidden state: a static, rand(), a clock or something else outside its ticks.</source>
        <translation>ゲームに隠れた状態があります。static 変数、rand()、時計など、ティックの外にあるものです。</translation>
    </message>
    <message>
        <source>The run crashed on a message after tick %1, so this stops just before.</source>
        <translation>このプレイはティック %1 の後のメッセージでクラッシュしたため、その直前で止めます。</translation>
    </message>
    <message>
        <source>The run crashed in tick %1, so this stops just before.</source>
        <translation>このプレイはティック %1 でクラッシュしたため、その直前で止めます。</translation>
    </message>
    <message>
        <source>At tick %1 the game is not what was recorded, so from here the replay may show something else.</source>
        <translation>ティック %1 でゲームが記録と食い違いました。ここから先のリプレイは別の内容になるかもしれません。</translation>
    </message>
    <message>
        <source>These watched values are not in the recording, so they were not compared: %1.</source>
        <translation>次のウォッチ値は記録にないため、比較していません: %1。</translation>
    </message>
    <message>
        <source>The game no longer watches these values, so they were not compared: %1.</source>
        <translation>次のウォッチ値はゲームからなくなったため、比較していません: %1。</translation>
    </message>
    <message>
        <source>Tick %1 is the first that differs from the recording, of those that could be compared. It began after tick %2.</source>
        <translation>比較できたティックのうち、最初に記録と異なるのはティック %1 です。違いはティック %2 より後に生じました。</translation>
    </message>
    <message>
        <source>Two runs differ at tick %1.</source>
        <translation>2 回の実行結果が、ティック %1 で異なります。</translation>
    </message>
    <message>
        <source>Two runs differ at tick %1: %2.</source>
        <translation>2 回の実行結果が、ティック %1 で異なります: %2。</translation>
    </message>
    <message>
        <source>The game&apos;s render() changes the game: when it is called more or less often, tick %1 is not the same. Look for a mutable member, or a pointer that it writes through.</source>
        <translation>ゲームの render() がゲームを変化させています。呼び出す回数を変えると、ティック %1 の結果が変わります。mutable なメンバーや、ポインタ経由の書き込みを確認してください。</translation>
    </message>
    <message>
        <source>Two runs agree with each other.</source>
        <translation>2 回の実行結果は互いに一致します。</translation>
    </message>
    <message>
        <source>Another build of the program recorded this, so the game may have changed.</source>
        <translation>別のビルドのプログラムで記録されているため、ゲームが変更された可能性があります。</translation>
    </message>
    <message>
        <source>It was recorded on %1, and this is %2, whose maths may round differently.</source>
        <translation>記録した環境は %1、現在の環境は %2 で、数学関数の丸め方が異なる可能性があります。</translation>
    </message>
    <message>
        <source>This same program recorded it, so the game depends on something outside its ticks, such as a file, a variable of the environment, the date, a shared library or the processor.</source>
        <translation>これと同じプログラムで記録されています。したがってゲームは、ファイル、環境変数、日付、共有ライブラリ、プロセッサなど、ティックの外の何かに依存しています。</translation>
    </message>
    <message>
        <source>The run could not be checked.</source>
        <translation>このプレイは確認できませんでした。</translation>
    </message>
    <message>
        <source>It has no whole tick.</source>
        <translation>完了したティックがありません。</translation>
    </message>
    <message>
        <source>Its scenes are empty, and it has no watched value to compare.</source>
        <translation>シーンが空で、比較できるウォッチ値もありません。</translation>
    </message>
    <message>
        <source>It has no hash that the game could be compared with.</source>
        <translation>ゲームと比較できるハッシュがありません。</translation>
    </message>
    <message>
        <source>The run reproduces, as far as it could be compared: %1 of its %2 ticks give the same scenes.</source>
        <translation>比較できた範囲では再現します。全 %2 ティックのうち %1 ティックで、同じシーンになりました。</translation>
    </message>
    <message>
        <source>A large scene or a high rate is hashed less often.</source>
        <translation>シーンが大きいときやレートが高いときは、ハッシュを取る頻度が下がります。</translation>
    </message>
    <message>
        <source>Nothing after tick %1 could be compared.</source>
        <translation>ティック %1 より後は比較できませんでした。</translation>
    </message>
    <message>
        <source>Copies of the game go on as the original does.</source>
        <translation>ゲームのコピーは、元のゲームと同じように進みます。</translation>
    </message>
</context>
<context>
    <name>VideoDialog</name>
    <message>
        <source>Export video</source>
        <translation>動画の書き出し</translation>
    </message>
    <message>
        <source>A folder of PNGs</source>
        <translation>PNG のフォルダ</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>形式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;From tick</source>
        <translation>開始ティック(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To tick</source>
        <translation>終了ティック(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>サイズ(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;rames a second</source>
        <translation>フレームレート(&amp;R)</translation>
    </message>
</context>
<context>
    <name>VideoJob</name>
    <message>
        <source>This graphics driver cannot draw a picture of %1x%2.</source>
        <translation>このグラフィックスドライバは %1x%2 の画像を描けません。</translation>
    </message>
    <message>
        <source>A GIF can show at most %1 frames a second.</source>
        <translation>GIF は毎秒 %1 フレームまでです。</translation>
    </message>
    <message>
        <source>Ticks %1 to %2 are not a stretch of this replay, which has 0 to %3.</source>
        <translation>ティック %1 から %2 は、このリプレイ (0 から %3) の区間ではありません。</translation>
    </message>
    <message>
        <source>A video needs a width and a height.</source>
        <translation>動画には幅と高さが必要です。</translation>
    </message>
    <message>
        <source>A video needs OpenGL 3.3 or OpenGL ES 3.0, which this graphics driver does not offer.</source>
        <translation>動画には OpenGL 3.3 か OpenGL ES 3.0 が必要ですが、このグラフィックスドライバーは対応していません。</translation>
    </message>
</context>
<context>
    <name>ViewCamera</name>
    <message>
        <source>The view&apos;s own camera failed, and the game&apos;s takes over: %1</source>
        <translation>ビュー専用のカメラが失敗したため、ゲームのカメラに戻します: %1</translation>
    </message>
</context>
<context>
    <name>WatchHandover</name>
    <message>
        <source>%1. The old build stays, paused.</source>
        <translation>%1。古いビルドのまま一時停止します。</translation>
    </message>
    <message>
        <source>The new build fails at tick %1. Your place at tick %2 is kept for the next one.</source>
        <translation>新しいビルドはティック %1 で失敗します。ティック %2 の位置は次のビルドのために残します。</translation>
    </message>
    <message>
        <source>The new build goes on at tick %1. It differs from the last from tick %2.</source>
        <translation>新しいビルドでティック %1 から続けます。ティック %2 から前のビルドと異なります。</translation>
    </message>
    <message>
        <source>The new build goes on at tick %1. It gives the same scenes as the last.</source>
        <translation>新しいビルドでティック %1 から続けます。シーンは前のビルドと同じです。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>データなし</translation>
    </message>
    <message>
        <source>%1 UPS, %2 FPS</source>
        <translation>%1 UPS、%2 FPS</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>Score %1     Lives %2     Level %3     Best %4</source>
        <translation>スコア %1     残機 %2     レベル %3     ベスト %4</translation>
    </message>
    <message>
        <source>Space serves

Catch the capsules:
green widens, blue slows,
pink is a life</source>
        <translation>スペースでサーブ

カプセルを取ろう:
緑は幅広、青はスロー、
ピンクは残機アップ</translation>
    </message>
    <message>
        <source>Game over
Space starts again</source>
        <translation>ゲームオーバー
スペースでもう一度</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>ブロック崩し</translation>
    </message>
    <message>
        <source>Clear the bricks with a ball and a paddle.</source>
        <translation>ボールとパドルでブロックを消します。</translation>
    </message>
    <message>
        <source>Left, Right or pointer: move   Space or click: serve</source>
        <translation>左右キーかマウス: 移動   スペースかクリック: サーブ</translation>
    </message>
    <message>
        <source>Cubes</source>
        <translation>キューブ</translation>
    </message>
    <message>
        <source>Cubes bounce in an arena, and the arrow keys steer one.</source>
        <translation>キューブが跳ね回り、その 1 つを矢印キーで動かせます。</translation>
    </message>
    <message>
        <source>Arrows: steer the gold cube   Drag: orbit   Wheel: zoom</source>
        <translation>矢印: 金のキューブを操作   ドラッグ: 視点   ホイール: ズーム</translation>
    </message>
    <message>
        <source>How many cubes bounce. More make ticks and frames cost more.</source>
        <translation>キューブの数です。多いほどティックもフレームも重くなります。</translation>
    </message>
    <message>
        <source>How fast cubes fall, in units a second squared.</source>
        <translation>キューブの落下加速度です (単位/秒²)。</translation>
    </message>
    <message>
        <source>The book&apos;s game: Up and Down change the grey of the screen.</source>
        <translation>本のゲームです。上下キーで画面の明るさが変わります。</translation>
    </message>
    <message>
        <source>Hold the Up key to lighten the screen, and Down to darken it</source>
        <translation>上キーを押し続けると明るく、下キーで暗くなります</translation>
    </message>
    <message>
        <source>Drop a model file here, or open one with Ctrl+O:
glTF, GLB, OBJ, FBX, Collada, STL or PLY</source>
        <translation>モデルをここにドロップするか、Ctrl+O で開いてください:
glTF、GLB、OBJ、FBX、Collada、STL、PLY</translation>
    </message>
    <message>
        <source>Model viewer</source>
        <translation>モデルビューア</translation>
    </message>
    <message>
        <source>Shows a model file on a turntable.</source>
        <translation>モデルをターンテーブルに載せて表示します。</translation>
    </message>
    <message>
        <source>Drag: orbit   Wheel: zoom</source>
        <translation>ドラッグ: 視点   ホイール: ズーム</translation>
    </message>
    <message>
        <source>Degrees a second.</source>
        <translation>毎秒の回転角 (度) です。</translation>
    </message>
    <message>
        <source>For a model that lies on its back, as many from CAD do.</source>
        <translation>CAD のデータによくある、仰向けのモデルを起こします。</translation>
    </message>
    <message>
        <source>A glTF, GLB, OBJ, FBX, Collada, STL or PLY file.</source>
        <translation>glTF、GLB、OBJ、FBX、Collada、STL、PLY のファイル。</translation>
    </message>
    <message>
        <source>Ball lost</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>spin</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>z-up</source>
        <translation>Z 軸が上</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>ダミー</translation>
    </message>
</context>
<context>
    <name>tickwork::Chart</name>
    <message>
        <source>Save as a picture…</source>
        <translation>画像として保存…</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>グラフを保存</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>Save as a slide, 1920x1080…</source>
        <translation>スライド用に保存 (1920x1080)…</translation>
    </message>
</context>
<context>
    <name>tickwork::DirectView</name>
    <message>
        <source>This graphics driver cannot draw on a thread of its own, so the direct view draws on the GUI thread.</source>
        <translation>このグラフィックスドライバーは専用スレッドで描画できないため、ダイレクトビューは GUI スレッドで描画します。</translation>
    </message>
</context>
<context>
    <name>tickwork::Exhibits</name>
    <message>
        <source>The whole loop</source>
        <translation>ループの全体</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>プログラミング言語</translation>
    </message>
</context>
<context>
    <name>tickwork::FigureView</name>
    <message>
        <source>Figures of the selection</source>
        <translation>選択範囲の数値</translation>
    </message>
    <message>
        <source>In this range</source>
        <translation>この範囲</translation>
    </message>
</context>
<context>
    <name>tickwork::FileDialogs</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Files that Tickwork opens (%1);;All files (*)</source>
        <translation>Tickwork で開けるファイル (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Export video</source>
        <translation>動画の書き出し</translation>
    </message>
    <message>
        <source>Drawing %1…</source>
        <translation>%1 を描画中…</translation>
    </message>
    <message>
        <source>Wrote %1 frames to %2</source>
        <translation>%1 フレームを %2 に書き出しました</translation>
    </message>
    <message>
        <source>Save the run so far</source>
        <translation>ここまでのプレイを保存</translation>
    </message>
    <message>
        <source>Replays (*%1)</source>
        <translation>リプレイ (*%1)</translation>
    </message>
    <message>
        <source>Save a screenshot</source>
        <translation>スクリーンショットを保存</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Chrome trace events (*.json)</source>
        <translation>Chrome トレースイベント (*.json)</translation>
    </message>
    <message>
        <source>Export the last minute</source>
        <translation>直近 1 分の書き出し</translation>
    </message>
</context>
<context>
    <name>tickwork::GameEngine</name>
    <message>
        <source>The game never returned from %1, and was left behind.</source>
        <translation>ゲームが %1 から戻らないため、切り離しました。</translation>
    </message>
    <message>
        <source>The game has not returned from %1 for two seconds or more.</source>
        <translation>ゲームが %1 から 2 秒以上戻っていません。</translation>
    </message>
    <message>
        <source>There is no run to save yet.</source>
        <translation>保存できるプレイがまだありません。</translation>
    </message>
    <message>
        <source>it is past the limit of 1 MB, or its name past that of 256 bytes</source>
        <translation>1 MB の上限、または名前が 256 バイトの上限を超えています</translation>
    </message>
    <message>
        <source>no game is running</source>
        <translation>ゲームが動いていません</translation>
    </message>
    <message>
        <source>too many are waiting for the game</source>
        <translation>ゲームを待っているメッセージが多すぎます</translation>
    </message>
    <message>
        <source>The message &quot;%1&quot; was refused: %2.</source>
        <translation>メッセージ「%1」を受け付けませんでした: %2。</translation>
    </message>
    <message>
        <source>%1 effects were dropped: they came faster than the host took them.</source>
        <translation>ホストの処理が追いつかず、%1 個のエフェクトを捨てました。</translation>
    </message>
    <message>
        <source>A game can store at most %1 values.</source>
        <translation>ゲームが保存できる値は %1 個までです。</translation>
    </message>
    <message>
        <source>Recording is off.</source>
        <translation>記録はオフです。</translation>
    </message>
    <message>
        <source>No key is named &quot;%1&quot;.</source>
        <translation>「%1」という名前のキーはありません。</translation>
    </message>
    <message>
        <source>Stored values that were left out: %1. Each needs a name of 1 to 256 bytes, and must be finite.</source>
        <translation>保存値 %1 個を取り込みませんでした。名前は 1〜256 バイトで、値は有限である必要があります。</translation>
    </message>
    <message>
        <source>The name of a message can have at most 256 bytes, so this sender will drop everything.</source>
        <translation>メッセージの名前は 256 バイトまでです。この名前で送るメッセージはすべて破棄されます。</translation>
    </message>
    <message>
        <source>There is no recorded run to run again.</source>
        <translation>実行し直せる記録がありません。</translation>
    </message>
</context>
<context>
    <name>tickwork::Guide</name>
    <message>
        <source>How a game loop works</source>
        <translation>ゲームループのしくみ</translation>
    </message>
    <message>
        <source>Watch:</source>
        <translation>見どころ:</translation>
    </message>
    <message>
        <source>In the book:</source>
        <translation>本では:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>始める</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>In the lab</source>
        <translation>ラボで見る</translation>
    </message>
    <message>
        <source>Compares four kinds of loop on this point.</source>
        <translation>この点について 4 種類のループを比べます。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Ten short steps, from why a loop needs a fixed step to one that you can copy. They follow chapter 2 of the book &quot;3D Game Development with LWJGL 3&quot;, but you do not need it.</source>
        <translation>固定ステップが必要な理由から、コピーして使えるループまでを、短い 10 ステップで学びます。書籍「3D Game Development with LWJGL 3」の第 2 章に沿っていますが、本がなくても進められます。</translation>
    </message>
    <message>
        <source>Your own run is back, as you left it.</source>
        <translation>元のプレイを、中断したときのまま戻しました。</translation>
    </message>
    <message>
        <source>Change whatever you like on the way. Your own run waits, and comes back with its settings when you leave.</source>
        <translation>途中で何を変えてもかまいません。今のプレイは中断され、ガイドを終えると設定と一緒に戻ります。</translation>
    </message>
    <message>
        <source>Block the window&apos;s thread for 1 s</source>
        <translation>ウィンドウのスレッドを 1 秒止める</translation>
    </message>
    <message>
        <source>Enter goes to the next step. Ctrl+G brings the keyboard here, and F2 gives it to the game.</source>
        <translation>Enter で次のステップに進みます。Ctrl+G でキーボード操作をここに移し、F2 でゲームに戻します。</translation>
    </message>
</context>
<context>
    <name>tickwork::Histogram</name>
    <message>
        <source>Histogram of frame times</source>
        <translation>フレームタイムのヒストグラム</translation>
    </message>
    <message>
        <source>p50</source>
        <translation>p50</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>frame time, ms</source>
        <translation>フレームタイム (ms)</translation>
    </message>
    <message>
        <source>frames, %</source>
        <translation>割合 (%)</translation>
    </message>
    <message>
        <source>or longer</source>
        <translation>以上</translation>
    </message>
    <message>
        <source>%1 of frames took %2 or longer</source>
        <translation>フレームの %1 が %2 以上</translation>
    </message>
    <message>
        <source>%1 of frames took from %2 to %3</source>
        <translation>フレームの %1 が %2〜%3</translation>
    </message>
    <message>
        <source>No exact frame times are known for this range.</source>
        <translation>この範囲の正確なフレームタイムは分かりません。</translation>
    </message>
</context>
<context>
    <name>tickwork::LabWindow</name>
    <message>
        <source>Loop lab - Tickwork</source>
        <translation>ループラボ - Tickwork</translation>
    </message>
    <message>
        <source>The settings are now your own. For the lesson&apos;s: %1</source>
        <translation>設定を変更しました。元のレッスンの説明: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>スロー再生</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>実時間</translation>
    </message>
    <message>
        <source>Slow motion: 1/4</source>
        <translation>スロー再生: 1/4</translation>
    </message>
    <message>
        <source>Slow motion: 1/10</source>
        <translation>スロー再生: 1/10</translation>
    </message>
    <message>
        <source>Slow motion: 1/40</source>
        <translation>スロー再生: 1/40</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Strobe trail</source>
        <translation>軌跡を表示(&amp;S)</translation>
    </message>
    <message>
        <source>Try &amp;live</source>
        <translation>実際に試す(&amp;L)</translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation>グラフにする値</translation>
    </message>
    <message>
        <source>animation error, ms</source>
        <translation>アニメーション誤差 (ms)</translation>
    </message>
    <message>
        <source>frame time, ms</source>
        <translation>フレームタイム (ms)</translation>
    </message>
    <message>
        <source>How much to chart</source>
        <translation>グラフにする範囲</translation>
    </message>
    <message>
        <source>half a second</source>
        <translation>0.5 秒</translation>
    </message>
    <message>
        <source>the whole run</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>time, s</source>
        <translation>時間 (秒)</translation>
    </message>
    <message>
        <source>Gives the running game this UPS, these costs and Tickwork&apos;s switches. Your display&apos;s rate cannot be changed, so an FPS cap with vsync off stands in for the refresh rate.</source>
        <translation>この UPS、負荷、Tickwork の各スイッチを実行中のゲームに適用します。リフレッシュレートは変えられないので、垂直同期オフの FPS 上限で代用します。</translation>
    </message>
    <message>
        <source>The loop to compare with Tickwork</source>
        <translation>Tickwork と比べるループ</translation>
    </message>
    <message>
        <source>input latency, ms</source>
        <translation>入力遅延 (ms)</translation>
    </message>
    <message>
        <source>Two loops compared</source>
        <translation>2 つのループの比較</translation>
    </message>
</context>
<context>
    <name>tickwork::Lanes</name>
    <message>
        <source>The four loops, moving one object</source>
        <translation>同じ物体を動かす 4 つのループ</translation>
    </message>
    <message>
        <source>spirals: it falls ever further behind</source>
        <translation>スパイラル: 遅れが増え続けます</translation>
    </message>
    <message>
        <source>jumps %1 m</source>
        <translation>ジャンプ %1 m</translation>
    </message>
    <message>
        <source>%1 s. Dashed: where the object should be now. Marks: earlier frames, piled up where they repeat.</source>
        <translation>%1 秒。破線: 本来の現在位置。印: 過去のフレーム (重複は積み上げ)。</translation>
    </message>
    <message>
        <source>%1: the frame on screen took %2. It shows the game at %3, which is %4 behind the clock.</source>
        <translation>%1: 表示中のフレームには %2 かかりました。映っているのはゲームの %3時点で、時計より %4 遅れています。</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>%1遅れ</translation>
    </message>
</context>
<context>
    <name>tickwork::LatencyBar</name>
    <message>
        <source>Where input latency goes</source>
        <translation>入力遅延の内訳</translation>
    </message>
    <message>
        <source>Waiting for the tick</source>
        <translation>ティック待ち</translation>
    </message>
    <message>
        <source>The tick</source>
        <translation>ティックの処理</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Waiting for the screen</source>
        <translation>表示待ち</translation>
    </message>
    <message>
        <source>Press a key or move the pointer in the view, to see where its time goes.</source>
        <translation>ビューでキーを押すかマウスを動かすと、時間の内訳が出ます。</translation>
    </message>
    <message>
        <source>Input latency</source>
        <translation>入力遅延</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %3 のうち %2</translation>
    </message>
</context>
<context>
    <name>tickwork::LogWindow</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>対象ログ(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Process</source>
        <translation>プロセス(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>外す(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Compare with…</source>
        <translation>比較(&amp;C)…</translation>
    </message>
    <message>
        <source>Choose logs to compare with</source>
        <translation>比較するログを選択</translation>
    </message>
    <message>
        <source>&amp;Save report…</source>
        <translation>レポートを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>レポートの保存</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>開始(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;to</source>
        <translation>終了(&amp;T)</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Whole &amp;run</source>
        <translation>全体(&amp;R)</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>パーセンタイル</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>%1 - Tickwork</source>
        <translation>%1 - Tickwork</translation>
    </message>
    <message>
        <source>%1: %2 frames</source>
        <translation>%1: %2 フレーム</translation>
    </message>
    <message>
        <source>Frame times of the log</source>
        <translation>ログのフレームタイム</translation>
    </message>
    <message>
        <source>&amp;All three kinds of 1% low</source>
        <translation>3 種類の 1% Low をすべて表示(&amp;A)</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>棒グラフ</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>グラフ(&amp;G)</translation>
    </message>
    <message>
        <source>Drag across the graph to select a range. The wheel zooms.</source>
        <translation>グラフをドラッグして範囲を選びます。ホイールでズームします。</translation>
    </message>
</context>
<context>
    <name>tickwork::LoopDrawing</name>
    <message>
        <source>The loop, drawn</source>
        <translation>ループの図解</translation>
    </message>
    <message>
        <source>Ticks, on their own thread</source>
        <translation>ティック (専用スレッド)</translation>
    </message>
    <message>
        <source>The loop goes round until the game ends.</source>
        <translation>ゲームが終わるまで繰り返します。</translation>
    </message>
    <message>
        <source>The time that has passed is owed to the game.</source>
        <translation>経過した時間を、ゲームがこれから進める分としてためます。</translation>
    </message>
    <message>
        <source>A tick is due for each whole interval that is owed. The interval is 1/UPS.</source>
        <translation>1 間隔分たまるごとにティックを実行します。間隔は 1/UPS です。</translation>
    </message>
    <message>
        <source>The game reads the keys and the pointer.</source>
        <translation>ゲームがキーとマウスを読みます。</translation>
    </message>
    <message>
        <source>The game moves on, always by the same time.</source>
        <translation>ゲームを、いつも同じ時間だけ進めます。</translation>
    </message>
    <message>
        <source>That interval is paid. What is left over waits for the next tick.</source>
        <translation>進めた分を引きます。余りは次のティックに持ち越します。</translation>
    </message>
    <message>
        <source>The thread rests, while the accumulator fills.</source>
        <translation>アキュムレータがたまるまで、スレッドは休みます。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Frames go round by themselves, and never wait for a tick.</source>
        <translation>フレームは独立して回り、ティックを待ちません。</translation>
    </message>
    <message>
        <source>How far this frame lies from one tick to the next, from 0 to 1.</source>
        <translation>このフレームが 2 つのティックの間のどこにあるか (0〜1) です。</translation>
    </message>
    <message>
        <source>Draws a blend of those two ticks.</source>
        <translation>その 2 つのティックを補間して描きます。</translation>
    </message>
    <message>
        <source>Waits until the next frame is due, by the FPS cap or the display.</source>
        <translation>FPS 上限かディスプレイに合わせて、次のフレームの時刻まで待ちます。</translation>
    </message>
    <message>
        <source>Hands the picture to the screen. With vsync, this waits for the display.</source>
        <translation>絵を画面に渡します。垂直同期ではここでディスプレイを待ちます。</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>スロー再生</translation>
    </message>
    <message>
        <source>Lowers the speed until you can follow each tick, line by line.</source>
        <translation>各ティックを 1 行ずつ追える速度まで落とします。</translation>
    </message>
    <message>
        <source>One tick</source>
        <translation>1 ティック</translation>
    </message>
    <message>
        <source>Pauses, and runs a single tick (F6)</source>
        <translation>一時停止して 1 ティックだけ進めます (F6)</translation>
    </message>
    <message>
        <source>Accumulator</source>
        <translation>アキュムレータ</translation>
    </message>
    <message>
        <source>one tick
%1</source>
        <translation>1 ティック
%1</translation>
    </message>
    <message>
        <source>owed
%1</source>
        <translation>蓄積
%1</translation>
    </message>
    <message>
        <source>At full speed, bars show the share of time that the lines take. In slow motion, the lines of each real tick light up in turn, just after it has run.</source>
        <translation>通常の速度では、各行にかかる時間の割合をバーで示します。スロー再生では、実際のティックの直後に、その各行が順に光ります。</translation>
    </message>
    <message>
        <source>Time beyond max lag is dropped, so that catching up always has an end.</source>
        <translation>遅れの許容上限を超えた時間は捨てます。これで、追いつく処理が必ず終わります。</translation>
    </message>
    <message>
        <source>The book has one thread. With two, a slow frame cannot delay a tick.</source>
        <translation>本は 1 スレッドです。2 つに分けると、遅いフレームがティックを遅らせません。</translation>
    </message>
    <message>
        <source>max lag
%1</source>
        <translation>許容上限
%1</translation>
    </message>
</context>
<context>
    <name>tickwork::MangoHudMeasurement</name>
    <message>
        <source>Measuring needs MangoHud, which runs on Linux. On Debian or Ubuntu: sudo apt install mangohud</source>
        <translation>計測には Linux 用の MangoHud が必要です。Debian や Ubuntu では: sudo apt install mangohud</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>%1 を実行できません: %2</translation>
    </message>
    <message>
        <source>The program ended with status %1, and MangoHud logged no frames. It must draw with OpenGL or Vulkan, and run for %2 seconds or more.</source>
        <translation>プログラムはステータス %1 で終了し、MangoHud はフレームを記録しませんでした。OpenGL か Vulkan で描画し、%2 秒以上動く必要があります。</translation>
    </message>
    <message>
        <source>%1. MangoHud&apos;s own files are kept in %2.</source>
        <translation>%1。MangoHud のファイルは %2 に残してあります。</translation>
    </message>
</context>
<context>
    <name>tickwork::ManualWindow</name>
    <message>
        <source>Manual - Tickwork</source>
        <translation>マニュアル - Tickwork</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>README.md</source>
        <extracomment>The manual&apos;s first page: README.ja.md in Japanese.</extracomment>
        <translation>README.ja.md</translation>
    </message>
</context>
<context>
    <name>tickwork::MeasureDialog</name>
    <message>
        <source>Measure a program</source>
        <translation>プログラムの計測</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>コマンド(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save the log as</source>
        <translation>ログの保存先(&amp;S)</translation>
    </message>
    <message>
        <source>Stop the program</source>
        <translation>プログラムを止める</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 はすでにあります。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Measuring. Close the program, or stop it here, to see its frame times.</source>
        <translation>計測中です。プログラムを閉じるか、ここで止めると、フレームタイムを表示します。</translation>
    </message>
    <message>
        <source>Runs a program while MangoHud or, on Windows, PresentMon logs it. Close the program to see its frame times. Put an argument that has spaces in double quotes.</source>
        <translation>プログラムを実行し、MangoHud (Windows では PresentMon) でログを取ります。プログラムを閉じると、フレームタイムを表示します。空白を含む引数は二重引用符で囲んでください。</translation>
    </message>
</context>
<context>
    <name>tickwork::Measurement</name>
    <message>
        <source>There is no program &quot;%1&quot; to run.</source>
        <translation>実行するプログラム「%1」が見つかりません。</translation>
    </message>
    <message>
        <source>The log would overwrite %1, which the command uses.</source>
        <translation>コマンドが使う %1 をログが上書きしてしまいます。</translation>
    </message>
</context>
<context>
    <name>tickwork::Menus</name>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>ループ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save replay…</source>
        <translation>リプレイを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Scree&amp;nshot…</source>
        <translation>スクリーンショット(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Export frames as CSV…</source>
        <translation>フレームを CSV に書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>Export a trace for &amp;Perfetto…</source>
        <translation>&amp;Perfetto 用トレースを書き出す…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>The game that the loop runs</source>
        <translation>ループが動かすゲーム</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Pause, or play on (F5)</source>
        <translation>一時停止と再開 (F5)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>コマ送り(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>コマ戻し(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Take over</source>
        <translation>ここから操作(&amp;T)</translation>
    </message>
    <message>
        <source>Check &amp;determinism</source>
        <translation>決定性を確認(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Interpolation</source>
        <translation>補間(&amp;I)</translation>
    </message>
    <message>
        <source>Predi&amp;ction</source>
        <translation>予測(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Vsync</source>
        <translation>垂直同期(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Split view</source>
        <translation>左右で比較(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hold charts</source>
        <translation>グラフを固定(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>フルスクリーン(&amp;F)</translation>
    </message>
    <message>
        <source>The view &amp;alone</source>
        <translation>ビューのみ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Keyboard to the game</source>
        <translation>キー入力をゲームへ(&amp;K)</translation>
    </message>
    <message>
        <source>Reset &amp;camera</source>
        <translation>カメラをリセット(&amp;C)</translation>
    </message>
    <message>
        <source>Reset &amp;layout</source>
        <translation>レイアウトをリセット(&amp;L)</translation>
    </message>
    <message>
        <source>Without and with &amp;interpolation</source>
        <translation>補間なしとあり(&amp;I)</translation>
    </message>
    <message>
        <source>Without and with &amp;prediction</source>
        <translation>予測なしとあり(&amp;P)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>診断(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the last &amp;hitch</source>
        <translation>直前のヒッチへ(&amp;H)</translation>
    </message>
    <message>
        <source>Loop &amp;lab</source>
        <translation>ループラボ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>ガイド(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Tickwork</source>
        <translation>Tickwork について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Last runs</source>
        <translation>最近のプレイ(&amp;L)</translation>
    </message>
    <message>
        <source>Export &amp;video…</source>
        <translation>動画を書き出す(&amp;V)…</translation>
    </message>
    <message>
        <source>Playing repeats ticks %1 to %2, until you take over.</source>
        <translation>操作を引き継ぐまで、ティック %1 から %2 を繰り返し再生します。</translation>
    </message>
    <message>
        <source>There is nothing to repeat. Rewind to where it should start.</source>
        <translation>繰り返す区間がありません。始めたい位置まで巻き戻してください。</translation>
    </message>
    <message>
        <source>&amp;From this tick</source>
        <translation>このティックから(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To this tick</source>
        <translation>このティックまで(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>オフ(&amp;O)</translation>
    </message>
    <message>
        <source>R&amp;epeat a stretch</source>
        <translation>区間リピート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Measure a program…</source>
        <translation>プログラムを計測(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;UPS and FPS in the view</source>
        <translation>ビューに UPS と FPS を表示(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Open a log</source>
        <translation>ログを開く(&amp;O)</translation>
    </message>
    <message>
        <source>Open frame-time logs</source>
        <translation>フレームタイムのログを開く</translation>
    </message>
    <message>
        <source>Finds the stutter in any game, from a log by PresentMon, CapFrameX, MangoHud or others.</source>
        <translation>PresentMon、CapFrameX、MangoHud などのログから、ゲームのカクつきを見つけます。</translation>
    </message>
    <message>
        <source>Export &amp;watched values…</source>
        <translation>ウォッチ値を書き出す(&amp;W)…</translation>
    </message>
    <message>
        <source>Find a &amp;bug…</source>
        <translation>バグを探す(&amp;B)…</translation>
    </message>
    <message>
        <source>%1, %2, %3 ticks (crashed)</source>
        <translation>%1、%2、%3 ティック (クラッシュ)</translation>
    </message>
    <message>
        <source>%1, %2, %3 ticks</source>
        <translation>%1、%2、%3 ティック</translation>
    </message>
    <message>
        <source>Play on from this tick yourself. The longer run is kept under File &gt; Last runs, or in the file that you opened. (Ctrl+T)</source>
        <translation>このティックから自分でプレイを続けます。元の長いプレイは「ファイル &gt; 最近のプレイ」か、開いたファイルに残ります。(Ctrl+T)</translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語 / Language(&amp;G)</translation>
    </message>
</context>
<context>
    <name>tickwork::MessageBar</name>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Earlier messages, not shown: %1.</source>
        <translation>表示していない以前のメッセージ: %1 件。</translation>
    </message>
</context>
<context>
    <name>tickwork::ParameterPanel</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>This game has no parameters.</source>
        <translation>このゲームにパラメータはありません。</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>範囲は %1〜%2 です。</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Supported files (%1);;All files (*)</source>
        <translation>対応ファイル (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
</context>
<context>
    <name>tickwork::PlotPanel</name>
    <message>
        <source>Pause the game there</source>
        <translation>そこでゲームを一時停止</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Find: x&gt;4</source>
        <translation>検索: x&gt;4</translation>
    </message>
    <message>
        <source>A watched value, one of &lt; &lt;= &gt; &gt;= == !=, and a number. Enter goes to the first tick at which that holds, and then to the next.</source>
        <translation>ウォッチ値の名前、&lt; &lt;= &gt; &gt;= == != のいずれか、数値を入力します。Enter でそれが成り立つ最初のティックへ、もう一度押すと次へ移動します。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>Go to the first tick at which it holds.</source>
        <translation>条件が成り立つ最初のティックへ移動します。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Go to the next tick at which it begins to hold.</source>
        <translation>条件が次に成り立ち始めるティックへ移動します。</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>実行全体を表示</translation>
    </message>
    <message>
        <source>Show the present ten seconds</source>
        <translation>現在の 10 秒間を表示</translation>
    </message>
    <message>
        <source>Compare with a replay…</source>
        <translation>リプレイと比較…</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>比較をやめる</translation>
    </message>
    <message>
        <source>Export watched values…</source>
        <translation>ウォッチ値を書き出す…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Compare with a replay</source>
        <translation>リプレイと比較</translation>
    </message>
    <message>
        <source>Replays (*%1)</source>
        <translation>リプレイ (*%1)</translation>
    </message>
    <message>
        <source>Export watched values</source>
        <translation>ウォッチ値を書き出す</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き出しています…</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>tick %1, at %2</source>
        <translation>ティック %1 (%2)</translation>
    </message>
    <message>
        <source>%1 holds from %2.</source>
        <translation>%1 は%2 から成り立ちます。</translation>
    </message>
    <message>
        <source>%1 holds at no tick so far.</source>
        <translation>%1 は今のところどのティックでも成り立ちません。</translation>
    </message>
    <message>
        <source>%1 does not begin to hold at a later tick.</source>
        <translation>これより後に %1 が成り立ち始めるティックはありません。</translation>
    </message>
    <message>
        <source>The search stopped at tick %1, whose values cannot be had.</source>
        <translation>ティック %1 の値を取得できないため、検索はそこで止まりました。</translation>
    </message>
    <message>
        <source>%1 holds at %2.</source>
        <translation>%1 は%2 で成り立ちます。</translation>
    </message>
    <message>
        <source>In the run that is compared: %1</source>
        <translation>比較対象の実行: %1</translation>
    </message>
</context>
<context>
    <name>tickwork::PresentMonMeasurement</name>
    <message>
        <source>Measuring needs PresentMon&apos;s console application. Get it from %1, and put it beside this program or into a folder on the PATH.</source>
        <translation>計測には PresentMon のコンソール版が必要です。%1 から入手し、このプログラムと同じフォルダーか、PATH の通ったフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>%1 is left from an earlier measurement. Move or delete it.</source>
        <translation>前回の計測の %1 が残っています。移動するか削除してください。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>%1 を実行できません: %2</translation>
    </message>
    <message>
        <source>PresentMon logged no frames of %1. It needs an administrator, or a member of &quot;Performance Log Users&quot;. Name the game itself, and not its launcher.</source>
        <translation>PresentMon は %1 のフレームを記録しませんでした。管理者権限か、「Performance Log Users」グループへの所属が必要です。ランチャーではなく、ゲーム本体を指定してください。</translation>
    </message>
    <message>
        <source>%1. The log is kept as %2.</source>
        <translation>%1。ログは %2 に残してあります。</translation>
    </message>
</context>
<context>
    <name>tickwork::PresetMenu</name>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Quick to answer: 60 UPS, prediction</source>
        <translation>低遅延: 60 UPS、予測あり</translation>
    </message>
    <message>
        <source>Steady cap: 60 UPS, 60 FPS, no vsync</source>
        <translation>安定した上限: 60 UPS、60 FPS、垂直同期なし</translation>
    </message>
    <message>
        <source>Save these settings as…</source>
        <translation>今の設定に名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>プリセットを保存</translation>
    </message>
    <message>
        <source>Its name. One of yours with the same name is replaced.</source>
        <translation>名前を入力してください。同じ名前の自作プリセットは上書きされます。</translation>
    </message>
    <message>
        <source>The book: 30 UPS, vsync, no interpolation</source>
        <translation>本のとおり: 30 UPS、垂直同期、補間なし</translation>
    </message>
    <message>
        <source>Save them with the game and the split as…</source>
        <translation>ゲームと左右の比較も含めて保存…</translation>
    </message>
    <message>
        <source>this program has no game &quot;%1&quot;</source>
        <translation>このプログラムに「%1」というゲームはありません</translation>
    </message>
</context>
<context>
    <name>tickwork::RateBars</name>
    <message>
        <source>Average FPS and 1% low</source>
        <translation>平均 FPS と 1% Low</translation>
    </message>
    <message>
        <source>%1 average</source>
        <translation>%1 平均</translation>
    </message>
    <message>
        <source>%1 low (1%)</source>
        <translation>%1 Low (1%)</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
</context>
<context>
    <name>tickwork::RateChart</name>
    <message>
        <source>History of UPS and FPS</source>
        <translation>UPS と FPS の履歴</translation>
    </message>
    <message>
        <source>time, s</source>
        <translation>時間 (秒)</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>回/秒</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>UPS</source>
        <translation>UPS</translation>
    </message>
    <message>
        <source>%1 UPS and %2 FPS</source>
        <translation>%1 UPS、%2 FPS</translation>
    </message>
</context>
<context>
    <name>tickwork::RemarkList</name>
    <message>
        <source>Findings</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Click to see it in the graph.</source>
        <translation>クリックするとグラフに表示します。</translation>
    </message>
</context>
<context>
    <name>tickwork::RunController</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Running the game again…</source>
        <translation>ゲームを再実行しています…</translation>
    </message>
    <message>
        <source> The part before that is open.</source>
        <translation>その手前までを開きました。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込んでいます…</translation>
    </message>
    <message>
        <source>With this value, the same inputs give another game from tick %1.</source>
        <translation>この値では、同じ入力でもティック %1 から展開が変わります。</translation>
    </message>
    <message>
        <source>With this value, the same inputs give the same scenes.</source>
        <translation>この値でも、同じ入力から同じシーンになります。</translation>
    </message>
    <message>
        <source>Looking for a bug…</source>
        <translation>バグを探しています…</translation>
    </message>
    <message>
        <source>The longer run, of %1 ticks, is kept under File &gt; Last runs.</source>
        <translation>元の長いプレイ (%1 ティック) は「ファイル &gt; 最近のプレイ」に残してあります。</translation>
    </message>
    <message>
        <source>Wrote %1 ticks to %2</source>
        <translation>%1 ティックを %2 に書き出しました</translation>
    </message>
</context>
<context>
    <name>tickwork::RunFiles</name>
    <message>
        <source>%1 lacks %2 records that came too fast to keep.</source>
        <translation>%1 には、速すぎて保持できなかった %2 件の記録が欠けています。</translation>
    </message>
    <message>
        <source>%1 has only samples of the values from Scene::watch, since the ticks came too fast. --values skips none.</source>
        <translation>ティックが速すぎたため、%1 の Scene::watch の値は間引かれています。--values なら間引きません。</translation>
    </message>
</context>
<context>
    <name>tickwork::SavedSettings</name>
    <message>
        <source>The saved setting %1 in %2 is ignored: %3</source>
        <translation>%2 に保存された設定 %1 を無視します: %3</translation>
    </message>
    <message>
        <source>Line %1 of %2 is ignored, since it is not name=value in UTF-8.</source>
        <translation>%2 の %1 行目は UTF-8 の name=value ではないため、無視します。</translation>
    </message>
    <message>
        <source>The saved setting %1 in %2 is ignored. The known ones are: %3</source>
        <translation>%2 に保存された設定 %1 を無視します。使える設定: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not widget or direct</source>
        <translation>「%1」は widget でも direct でもありません</translation>
    </message>
    <message>
        <source>Cannot write %1, so changes will not be kept for the next run.</source>
        <translation>%1 に書き込めないため、変更は次回に引き継がれません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not system, light or dark</source>
        <translation>「%1」は system、light、dark のどれでもありません</translation>
    </message>
    <message>
        <source>Before the crash of %1</source>
        <translation>%1 のクラッシュ前</translation>
    </message>
    <message>
        <source>The game crashed as it last started, so it starts without its saved values: %1. The preset &quot;%2&quot; brings them back.</source>
        <translation>ゲームが前回の開始時にクラッシュしたため、保存された値 (%1) を使わずに開始します。プリセット「%2」で元に戻せます。</translation>
    </message>
</context>
<context>
    <name>tickwork::ScenarioControls</name>
    <message>
        <source>&amp;UPS</source>
        <translation>&amp;UPS</translation>
    </message>
    <message>
        <source>&amp;Refresh, Hz</source>
        <translation>リフレッシュレート (Hz)(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Tick cost, ms</source>
        <translation>ティック負荷 (ms)(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Frame cost, ms</source>
        <translation>フレーム負荷 (ms)(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Cap if no vsync</source>
        <translation>FPS 上限（垂直同期オフ時）(&amp;C)</translation>
    </message>
    <message>
        <source>Driver &amp;queue</source>
        <translation>ドライバのキュー(&amp;Q)</translation>
    </message>
    <message>
        <source>Frame st&amp;art</source>
        <translation>フレーム開始(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Vsync</source>
        <translation>垂直同期(&amp;V)</translation>
    </message>
    <message>
        <source>Varia&amp;ble refresh</source>
        <translation>可変リフレッシュ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Godot interpolates</source>
        <translation>&amp;Godot で補間</translation>
    </message>
    <message>
        <source>Tickwork &amp;interpolates</source>
        <translation>Tickwork で補間(&amp;I)</translation>
    </message>
    <message>
        <source>Tickwork &amp;predicts</source>
        <translation>Tickwork で予測(&amp;P)</translation>
    </message>
    <message>
        <source>Tickwork alig&amp;ns ticks</source>
        <translation>Tickwork でティックを揃える(&amp;N)</translation>
    </message>
</context>
<context>
    <name>tickwork::Scrubber</name>
    <message>
        <source>Scrubber</source>
        <translation>シークバー</translation>
    </message>
    <message>
        <source>The whole run so far; the marks above the bar are inputs. Drag to go to any tick. The arrows, Page Up, Page Down, Home and End do too.</source>
        <translation>ここまでのプレイ全体です。バーの上の印は入力です。ドラッグ、矢印、Page Up、Page Down、Home、End で好きなティックへ移動できます。</translation>
    </message>
    <message>
        <source>Cancel seek</source>
        <translation>シークをキャンセル</translation>
    </message>
    <message>
        <source>Replay: %1 of %2</source>
        <translation>リプレイ: %1 / %2</translation>
    </message>
    <message>
        <source>Seeking: %1 of %2</source>
        <translation>シーク中: %1 / %2</translation>
    </message>
    <message>
        <source>Live: tick %1</source>
        <translation>ライブ: ティック %1</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>コマ戻し</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>ここから操作</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>%1, at tick %2</source>
        <translation>%1 (ティック %2)</translation>
    </message>
</context>
<context>
    <name>tickwork::SeriesChart</name>
    <message>
        <source>%1: up to %2 here</source>
        <translation>%1: ここでは最大 %2</translation>
    </message>
</context>
<context>
    <name>tickwork::SettingsPanel</name>
    <message>
        <source>Vie&amp;w</source>
        <translation>ビュー(&amp;W)</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Sets of settings that have a name. You can add your own.</source>
        <translation>名前の付いた設定の組です。自分でも追加できます。</translation>
    </message>
    <message>
        <source>A change applies at the next start.</source>
        <translation>変更は次回の起動から有効です。</translation>
    </message>
    <message>
        <source>Frames do not wait for the display.</source>
        <translation>フレームはディスプレイを待ちません。</translation>
    </message>
    <message>
        <source>This graphics driver has no vsync.</source>
        <translation>このドライバには垂直同期がありません。</translation>
    </message>
    <message>
        <source>Another window is using vsync.</source>
        <translation>別のウィンドウが垂直同期を使っています。</translation>
    </message>
    <message>
        <source>Vsync has not started yet.</source>
        <translation>垂直同期はまだ始まっていません。</translation>
    </message>
    <message>
        <source>This display does not make frames wait.</source>
        <translation>このディスプレイでは垂直同期が効きません。</translation>
    </message>
    <message>
        <source>Frames have no cap.</source>
        <translation>FPS に上限はありません。</translation>
    </message>
    <message>
        <source>Brings back the defaults of all settings and parameters.</source>
        <translation>すべての設定とパラメータを既定値に戻します。</translation>
    </message>
    <message>
        <source>The driver has accepted vsync. Whether it works is not known until frames are quick enough to wait.</source>
        <translation>ドライバーは垂直同期を受け付けました。効いているかどうかは、待ちが生じるほどフレームが速くなるまで分かりません。</translation>
    </message>
    <message>
        <source>Vsync is off, but the compositor holds this view to the display&apos;s rate.</source>
        <translation>垂直同期はオフですが、コンポジターがこのビューをディスプレイのレートに制限しています。</translation>
    </message>
    <message>
        <source>The FPS cap sets the pace.</source>
        <translation>FPS 上限で間隔を決めます。</translation>
    </message>
    <message>
        <source>Ticks are in step with frames.</source>
        <translation>フレームと揃っています。</translation>
    </message>
    <message>
        <source>Ticks are not in step.</source>
        <translation>揃っていません。</translation>
    </message>
    <message>
        <source>The game has no view, so there are no frames to pace.</source>
        <translation>このゲームにはビューがないため、フレームもありません。</translation>
    </message>
    <message>
        <source>This view has its own vsync, which stays on. The FPS cap now applies as well.</source>
        <translation>このビュー独自の垂直同期はオンのままです。FPS 上限も適用されます。</translation>
    </message>
    <message>
        <source>This view does not wait for the display.</source>
        <translation>このビューはディスプレイを待ちません。</translation>
    </message>
    <message>
        <source>Frames come at the screen&apos;s rate.</source>
        <translation>フレームは画面と同じレートで描かれます。</translation>
    </message>
    <message>
        <source>The display sets the pace, and not the FPS cap. It refreshes %1 times a second.</source>
        <translation>ペースを決めるのは FPS 上限ではなくディスプレイです。リフレッシュは毎秒 %1 回です。</translation>
    </message>
</context>
<context>
    <name>tickwork::SpiralDemo</name>
    <message>
        <source>The spiral of death, and the clamp</source>
        <translation>死のスパイラルとクランプ</translation>
    </message>
    <message>
        <source>With the clamp: frames stop growing</source>
        <translation>クランプあり: フレームは伸び止まる</translation>
    </message>
    <message>
        <source>The book: each frame is longer</source>
        <translation>本: フレームが毎回長くなる</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>A row is a frame, and a block a tick.</source>
        <translation>1 行がフレーム、1 マスがティック</translation>
    </message>
    <message>
        <source>max lag: %1 ms owed</source>
        <translation>遅れの許容上限: %1 ms</translation>
    </message>
</context>
<context>
    <name>tickwork::StatisticsPanel</name>
    <message>
        <source>Measured rates</source>
        <translation>実測レート</translation>
    </message>
    <message>
        <source>More figures</source>
        <translation>詳しい数値</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>display %1</source>
        <translation>画面 %1</translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>上限なし</translation>
    </message>
    <message>
        <source>held: paused</source>
        <translation>停止前の値</translation>
    </message>
    <message>
        <source>UPS</source>
        <translation>UPS</translation>
    </message>
    <message>
        <source>Updates a second: ticks that finished, counted against the wall clock.</source>
        <translation>毎秒の更新回数: 完了したティックを実時間で数えた値です。</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>Frames a second: frames that were painted, counted against the wall clock.</source>
        <translation>毎秒のフレーム数: 描いたフレームを実時間で数えた値です。</translation>
    </message>
    <message>
        <source>%1 (held)</source>
        <translation>%1 (停止前)</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>Tick time</source>
        <translation>ティック処理時間</translation>
    </message>
    <message>
        <source>The mean work in a tick: input, update and its snapshot.</source>
        <translation>1 ティックの平均処理時間 (入力、更新、スナップショット) です。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The mean time from one tick&apos;s start to the next.</source>
        <translation>ティックの開始から次の開始までの平均時間です。</translation>
    </message>
    <message>
        <source>Game tick</source>
        <translation>現在のティック</translation>
    </message>
    <message>
        <source>The tick that the game is at, as on the bar under the view. Rewinding turns it back.</source>
        <translation>ゲームの現在位置で、ビューの下のバーと同じです。巻き戻すと減ります。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Paint time</source>
        <translation>描画時間</translation>
    </message>
    <message>
        <source>The mean work in a frame: blending and drawing, without the wait for its swap.</source>
        <translation>1 フレームの平均処理時間 (補間と描画) です。スワップ待ちは含みません。</translation>
    </message>
    <message>
        <source>Animation error</source>
        <translation>アニメーション誤差</translation>
    </message>
    <message>
        <source>Judder, as RMS: the game time between two frames, less the measured time between them. At 0, motion is perfectly even.</source>
        <translation>がたつきの RMS: フレーム間のゲーム時間から実測時間を引いた値です。0 なら動きは完全に均等です。</translation>
    </message>
    <message>
        <source>Missed refreshes</source>
        <translation>逃したリフレッシュ</translation>
    </message>
    <message>
        <source>Refreshes of the display at which no new frame was ready, since the start. It needs vsync in effect.</source>
        <translation>新しいフレームが間に合わなかったリフレッシュの、開始からの回数です。垂直同期が効いている必要があります。</translation>
    </message>
    <message>
        <source>Delay, up to the swap</source>
        <translation>遅延 (スワップまで)</translation>
    </message>
    <message>
        <source>Delay, up to the screen</source>
        <translation>遅延 (表示まで)</translation>
    </message>
    <message>
        <source>Behind the clock</source>
        <translation>実時間からの遅れ</translation>
    </message>
    <message>
        <source>The mean time from when a game moment was due until it is shown.</source>
        <translation>ゲーム内のある瞬間が、予定時刻から表示されるまでの平均時間です。</translation>
    </message>
    <message>
        <source>Added by blending</source>
        <translation>補間による遅れ</translation>
    </message>
    <message>
        <source>How far frames stay behind the newest tick, so that they have two to blend: the price of interpolation.</source>
        <translation>補間する 2 つのティックをそろえるため、フレームが最新のティックから遅れる時間です。</translation>
    </message>
    <message>
        <source>Input latency</source>
        <translation>入力遅延</translation>
    </message>
    <message>
        <source>From a key or pointer event to the first frame that shows its tick, over the last five seconds.</source>
        <translation>キーやマウスの入力から、そのティックを映す最初のフレームまでの時間です (直近 5 秒)。</translation>
    </message>
    <message>
        <source>Time ledger</source>
        <translation>時間の収支</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>処理済み</translation>
    </message>
    <message>
        <source>Game time that ticks have covered.</source>
        <translation>ティックが進めたゲーム時間です。</translation>
    </message>
    <message>
        <source>+ Owed (accumulator)</source>
        <translation>+ アキュムレータ</translation>
    </message>
    <message>
        <source>Time that has passed and that no tick has covered yet. A tick runs when it holds a whole interval.</source>
        <translation>経過したのに、まだティックが進めていない時間です。1 間隔分たまるとティックが実行されます。</translation>
    </message>
    <message>
        <source>+ Lost</source>
        <translation>+ 損失</translation>
    </message>
    <message>
        <source>Time that was dropped because a tick was later than max lag.</source>
        <translation>ティックの遅れが許容上限を超えたために捨てた時間です。</translation>
    </message>
    <message>
        <source>= Running</source>
        <translation>= 実行時間</translation>
    </message>
    <message>
        <source>Delay, up to the compositor</source>
        <translation>遅延（コンポジターまで）</translation>
    </message>
    <message>
        <source>%1 at speed %2</source>
        <translation>目標 %1 (速度 %2)</translation>
    </message>
    <message>
        <source>Wall time spent running, times the speed, plus the next line.</source>
        <translation>実行していた実時間に速度を掛け、次の行の値を足したもの。</translation>
    </message>
    <message>
        <source>From aligning ticks</source>
        <translation>うちティックを揃えた分</translation>
    </message>
    <message>
        <source>How far the game&apos;s clock has been set forward or back, to keep ticks in step with the display.</source>
        <translation>ティックをディスプレイに揃えるために、ゲームの時計を進めた量、または遅らせた量。</translation>
    </message>
</context>
<context>
    <name>tickwork::StepDemo</name>
    <message>
        <source>What a variable step does</source>
        <translation>可変ステップで起こること</translation>
    </message>
    <message>
        <source>The same jump, one step a frame</source>
        <translation>同じジャンプを毎フレーム 1 回更新</translation>
    </message>
    <message>
        <source>the right height: 1 m</source>
        <translation>正しい高さ: 1 m</translation>
    </message>
    <message>
        <source>%1 FPS: %2 m</source>
        <translation>%1 FPS: %2 m</translation>
    </message>
    <message>
        <source>One frame of 100 ms, just before a wall</source>
        <translation>壁の直前に 100 ms のフレーム</translation>
    </message>
    <message>
        <source>Fixed steps: it bounces</source>
        <translation>固定ステップ: 跳ね返る</translation>
    </message>
    <message>
        <source>One step a frame: it passes through</source>
        <translation>可変ステップ: すり抜ける</translation>
    </message>
</context>
<context>
    <name>tickwork::Timeline</name>
    <message>
        <source>Timeline of ticks and frames</source>
        <translation>ティックとフレームのタイムライン</translation>
    </message>
    <message>
        <source>Click a frame, or press Left and Right, to see its ticks and why it was late.
Ctrl+H finds a hitch. The wheel or + and - zoom; dragging or Shift+arrows pan.</source>
        <translation>フレームをクリックするか左右キーを押すと、そのティックと遅れた理由が出ます。
Ctrl+H でヒッチを検索。ホイールか +・- でズーム、ドラッグか Shift+矢印で移動。</translation>
    </message>
    <message>
        <source>time, ms</source>
        <translation>時間 (ms)</translation>
    </message>
    <message>
        <source>Input for tick %1. Latency: %2</source>
        <translation>ティック %1 への入力。遅延: %2</translation>
    </message>
    <message>
        <source>The history has no hitch and no starved frame.</source>
        <translation>履歴にヒッチもティック未着のフレームもありません。</translation>
    </message>
</context>
<context>
    <name>tickwork::TimelineWidget</name>
    <message>
        <source>Follow the game again</source>
        <translation>ゲームの追従に戻る</translation>
    </message>
</context>
<context>
    <name>tickwork::ToolWindows</name>
    <message>
        <source>There are no frames to analyse yet.</source>
        <translation>分析できるフレームがまだありません。</translation>
    </message>
    <message>
        <source>the running game</source>
        <translation>実行中のゲーム</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>今回のプレイ</translation>
    </message>
</context>
<context>
    <name>tickwork::ValuePlot</name>
    <message>
        <source>Plot of watched values</source>
        <translation>ウォッチ値のグラフ</translation>
    </message>
    <message>
        <source>This game watches no values.</source>
        <translation>このゲームにはウォッチする値がありません。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (以前は %2)</translation>
    </message>
    <message>
        <source>Earlier run</source>
        <translation>以前の実行</translation>
    </message>
    <message>
        <source>%1: parts at tick %2</source>
        <translation>%1: ティック %2 で分かれます</translation>
    </message>
    <message>
        <source>%1: parts near tick %2</source>
        <translation>%1: ティック %2 付近で分かれます</translation>
    </message>
    <message>
        <source>Wheel: zoom. Drag: pan. Click: go there.</source>
        <translation>ホイール: ズーム。ドラッグ: スクロール。クリック: 移動。</translation>
    </message>
    <message>
        <source>Tick %1, at %2</source>
        <translation>ティック %1 (%2)</translation>
    </message>
    <message>
        <source>Reading the recording: %1</source>
        <translation>記録を読み込み中: %1</translation>
    </message>
    <message>
        <source>Only the first %1 are shown</source>
        <translation>最初の %1 個だけを表示しています</translation>
    </message>
    <message>
        <source>%1: no difference seen up to tick %2</source>
        <translation>%1: ティック %2 まで差は見つかりません</translation>
    </message>
</context>
<context>
    <name>tickwork::ViewHost</name>
    <message>
        <source>Game view</source>
        <translation>ゲームビュー</translation>
    </message>
</context>
<context>
    <name>tickwork::ViewPresenter</name>
    <message>
        <source>Your turn: press any key in the view to play on.</source>
        <translation>あなたの番です。ビューでキーを押すと再開します。</translation>
    </message>
</context>
<context>
    <name>tickwork::VsyncDemo</name>
    <message>
        <source>What vsync does</source>
        <translation>垂直同期の働き</translation>
    </message>
    <message>
        <source>Vsync on: one whole picture</source>
        <translation>垂直同期オン: 切れ目のない絵</translation>
    </message>
    <message>
        <source>Vsync off: the picture tears</source>
        <translation>垂直同期オフ: 絵が切れてずれる</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>refresh</source>
        <translation>リフレッシュ</translation>
    </message>
    <message>
        <source>A frame takes %1 ms, and then waits %2. So what you see is that much older.</source>
        <translation>描画に %1 ms、待機に %2 ms。その分だけ古い絵が見えます。</translation>
    </message>
    <message>
        <source>A frame takes %1 ms, and is shown at once, wherever the display has got to.</source>
        <translation>描画に %1 ms。ディスプレイが途中でも、すぐに切り替わります。</translation>
    </message>
</context>
<context>
    <name>tickwork::WatchedPanel</name>
    <message>
        <source>Watched values</source>
        <translation>ウォッチ中の値</translation>
    </message>
    <message>
        <source>The values that the game watches. Choose one to plot it, or several with Ctrl.</source>
        <translation>ゲームがウォッチしている値です。選ぶとグラフになります。Ctrl キーで複数選べます。</translation>
    </message>
</context>
<context>
    <name>tickwork::WorkbenchWindow</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>ガイド</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Frame times</source>
        <translation>フレームタイム</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Smoothness</source>
        <translation>なめらかさ</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>Stress test</source>
        <translation>負荷テスト</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>入力遅延</translation>
    </message>
    <message>
        <source>The loop, drawn</source>
        <translation>ループの図解</translation>
    </message>
    <message>
        <source>View</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>How frames reach the screen. Qt composes a widget into its window, on the GUI thread. A direct view has a surface and a thread of its own: its frames are steadier and cost less. The game goes on when you switch.</source>
        <translation>フレームを画面に届ける方法です。ウィジェットは Qt が GUI スレッドでウィンドウに合成します。ダイレクトは専用のサーフェスとスレッドを持ち、より安定して軽くなります。切り替えてもゲームは続きます。</translation>
    </message>
    <message>
        <source>widget</source>
        <translation>ウィジェット</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>ダイレクト</translation>
    </message>
    <message>
        <source>%1 (paused) - Tickwork</source>
        <translation>%1 (一時停止中) - Tickwork</translation>
    </message>
    <message>
        <source>%1 - Tickwork</source>
        <translation>%1 - Tickwork</translation>
    </message>
    <message>
        <source>The game has the lab&apos;s settings, but a replay keeps its own UPS.</source>
        <translation>ラボの設定をゲームに適用しました。ただしリプレイの UPS は変わりません。</translation>
    </message>
    <message>
        <source>The game has the lab&apos;s settings. A cap, with vsync off, stands in for its refresh rate.</source>
        <translation>ラボの設定をゲームに適用しました。リフレッシュレートは、垂直同期オフの FPS 上限で代用します。</translation>
    </message>
    <message>
        <source>The game has the lab&apos;s settings.</source>
        <translation>ラボの設定をゲームに適用しました。</translation>
    </message>
    <message>
        <source>The game is paused, and gets this change with its next tick: F6 steps, and F5 goes on.</source>
        <translation>一時停止中です。この変更は次のティックで反映されます。F6 でコマ送り、F5 で再開します。</translation>
    </message>
</context>
</TS>
