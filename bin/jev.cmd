@echo off
rem Runs the jev command from any directory. In a checkout, it is first built when it is missing or stale.
setlocal
for %%I in ("%~dp0..") do (set "JEV_ROOT=%%~fI" & set "JEV_NAME=%%~nxI")
set "JEV_JAVA=java"
if defined JAVA_HOME set "JEV_JAVA=%JAVA_HOME%\bin\java"
set "JEV_FLAGS=-XX:+UseSerialGC -Xlog:cds*=off -Djdk.console=java.base"

set "JEV_APP=%JEV_ROOT%\libexec"
set "JEV_CACHE=%LOCALAPPDATA%\jev\cache\%JEV_NAME%"
if not exist "%~dp0build.cmd" goto classes
call "%~dp0build.cmd"
if errorlevel 1 exit /b 1
set "JEV_APP=%JEV_ROOT%\demo-app\target\quarkus-app"
set "JEV_CACHE=%JEV_APP%"
if /i not "%~1"=="bench" goto classes

rem The benchmarks are a module of their own, which only a checkout has. They take the arguments after the first.
for /f "usebackq delims=" %%P in ("%JEV_ROOT%\bench\target\classpath.txt") do set "CLASSPATH=%JEV_ROOT%\bench\target\classes;%%P"
set "JEV_ARGUMENTS=%*"
"%JEV_JAVA%" %JEV_FLAGS% "-Djev.launcher=%~f0" io.github.jevcua.bench.BenchCommand %JEV_ARGUMENTS:*bench=%
exit /b %errorlevel%

:classes
rem The classes that one start loads, ready parsed for every later one.
if exist "%JEV_CACHE%\jev.jsa" goto run
mkdir "%JEV_CACHE%" 2>nul
"%JEV_JAVA%" %JEV_FLAGS% "-XX:ArchiveClassesAtExit=%JEV_CACHE%\jev.jsa" -Djev.archiving=true -jar "%JEV_APP%\quarkus-run.jar" status --json <nul >nul 2>&1
rem An empty file, so that a JVM that can make none is not asked at every start.
if not exist "%JEV_CACHE%\jev.jsa" type nul >"%JEV_CACHE%\jev.jsa"

:run
rem These are short, or mostly wait for an app, so the optimising compiler would only take a core from that app.
for %%C in (status probe run trace access flow task worker) do if /i "%~1"=="%%C" set "JEV_FLAGS=%JEV_FLAGS% -XX:TieredStopAtLevel=1"
"%JEV_JAVA%" %JEV_FLAGS% "-Djev.launcher=%~f0" "-XX:SharedArchiveFile=%JEV_CACHE%\jev.jsa" -jar "%JEV_APP%\quarkus-run.jar" %*
exit /b %errorlevel%
