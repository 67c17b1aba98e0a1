@echo off
rem Builds the jev command if it is missing or stale. jev.cmd calls this.
setlocal
for %%I in ("%~dp0..") do set "JEV_ROOT=%%~fI"
set "JEV_APP=%JEV_ROOT%\demo-app\target\quarkus-app"

if not exist "%JEV_APP%\.built" goto build
powershell -NoProfile -Command "$built = (Get-Item -Force -LiteralPath ($env:JEV_APP + '\.built')).LastWriteTime; if (Get-ChildItem -LiteralPath $env:JEV_ROOT -Recurse -File | Where-Object { $_.LastWriteTime -gt $built -and $_.FullName -match '\\src\\main\\|\\pom\.xml$' -and $_.FullName -notmatch '\\target\\' }) { exit 1 }" <nul
if not errorlevel 1 exit /b 0

:build
where /q mvn
if errorlevel 1 (echo jev must be built, which takes Maven and JDK 17 or later. Install them. 1>&2 & exit /b 1)
echo Building jev. The first build downloads its libraries. 1>&2
cd /d "%JEV_ROOT%"
call mvn -B -q -Dmaven.test.skip package <nul 1>&2
if errorlevel 1 exit /b 1
del /f /q "%JEV_APP%\*.jsa" 2>nul
type nul > "%JEV_APP%\.built"
exit /b 0
