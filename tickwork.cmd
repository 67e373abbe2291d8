@echo off
rem Builds the command line if its jar is missing or stale, then runs it. Java options go in JAVA_OPTS.
setlocal
set "ROOT=%~dp0"
set "MODULE=examples"
set "JAR=examples\target\tickwork.jar"
set ARGS=%*
if not "%~1"=="bench" goto findJava
set "MODULE=benchmarks"
set "JAR=benchmarks\target\tickwork-bench.jar"
rem SHIFT leaves the list of all arguments as it was, so the first word is cut from the text.
set ARGS=%ARGS:*bench=%

:findJava
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
    echo tickwork: cannot find java; install JDK 17 or later, and set JAVA_HOME or PATH to it 1>&2
    exit /b 2
)

pushd "%ROOT%"
if not exist "%JAR%" goto build
powershell -NoProfile -Command "$built = (Get-Item $env:JAR).LastWriteTime; $sources = @(Get-Item pom.xml, */pom.xml, */src/main) + @(Get-Item */src/main | Get-ChildItem -Recurse); exit @($sources | Where-Object LastWriteTime -gt $built).Count" <nul
if not errorlevel 1 goto run

:build
where /q mvn
if errorlevel 1 (
    echo tickwork: cannot find mvn, which builds %JAR%; install Maven 3.8 or later 1>&2
    exit /b 2
)
echo Building %JAR% ... 1>&2
call mvn -B -q -Dmaven.test.skip package -pl %MODULE% -am 1>&2
if errorlevel 1 (
    echo tickwork: the build failed 1>&2
    exit /b 2
)
powershell -NoProfile -Command "(Get-Item $env:JAR).LastWriteTime = Get-Date" <nul

:run
popd
set "TUNING="
for %%C in (sweep worker) do if "%~1"=="%%C" set "TUNING=-XX:+IgnoreUnrecognizedVMOptions -XX:FreqInlineSize=100 -XX:InlineSmallCode=500"
"%JAVA%" -Djdk.console=java.base %TUNING% %JAVA_OPTS% -jar "%ROOT%%JAR%" %ARGS%
exit /b %ERRORLEVEL%
