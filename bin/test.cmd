@echo off
rem Runs the formatter check, the linters and every test that does not need Linux. Arguments go to Maven.
rem With --quick first: only the tests that need no desktop. Without it, one test takes over the keyboard and pointer.
setlocal
cd /d "%~dp0.."
where /q mvn
if errorlevel 1 (echo The tests take Maven and JDK 17 or later. Install them. 1>&2 & exit /b 1)
set "JEV_MAVEN=mvn -B -ntp -T2 -Daether.connector.resumeDownloads=false"
if /i "%~1"=="--quick" goto quick
call %JEV_MAVEN% -Plint -Djev.installed clean install %*
exit /b %errorlevel%

:quick
set JEV_ARGUMENTS=%*
call %JEV_MAVEN% "-DexcludedGroups=desktop,slow" test %JEV_ARGUMENTS:*--quick=%
exit /b %errorlevel%
