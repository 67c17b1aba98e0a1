@echo off
rem Runs the jev command from any directory, building it first when it is missing or stale.
setlocal
for %%I in ("%~dp0..") do set "JEV_ROOT=%%~fI"
set "JEV_APP=%JEV_ROOT%\demo-app\target\quarkus-app"
set "JEV_JAVA=java"
if defined JAVA_HOME set "JEV_JAVA=%JAVA_HOME%\bin\java"
set "JEV_FLAGS=-XX:+UseSerialGC -Xlog:cds*=off"

if not exist "%JEV_APP%\.built" goto build
powershell -NoProfile -Command "$built = (Get-Item -Force -LiteralPath ($env:JEV_APP + '\.built')).LastWriteTime; if (Get-ChildItem -LiteralPath $env:JEV_ROOT -Recurse -File | Where-Object { $_.LastWriteTime -gt $built -and $_.FullName -match '\\src\\main\\|\\pom\.xml$' -and $_.FullName -notmatch '\\target\\' }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where /q mvn || (echo jev must be built, which takes Maven and JDK 17 or later. Install them. 1>&2 & exit /b 1)
echo Building jev. The first build downloads its libraries. 1>&2
pushd "%JEV_ROOT%"
call mvn -B -q -Dmaven.test.skip package <nul 1>&2
if errorlevel 1 (popd & exit /b 1)
popd
rem The classes that one start loads, ready parsed for every later one.
"%JEV_JAVA%" %JEV_FLAGS% "-XX:ArchiveClassesAtExit=%JEV_APP%\jev.jsa" -jar "%JEV_APP%\quarkus-run.jar" status <nul >nul 2>&1
type nul > "%JEV_APP%\.built"

:run
rem A short command is over before the optimising compiler has paid for itself.
for %%C in (status probe run trace access) do if /i "%~1"=="%%C" set "JEV_FLAGS=%JEV_FLAGS% -XX:TieredStopAtLevel=1"
"%JEV_JAVA%" %JEV_FLAGS% "-XX:SharedArchiveFile=%JEV_APP%\jev.jsa" -jar "%JEV_APP%\quarkus-run.jar" %*
exit /b %errorlevel%
