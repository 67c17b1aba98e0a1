/** Runs inside a Swing app, on Java 8 or later: reads its windows and works its controls for the user who owns it. */
package io.github.jevcua.swingagent.internal;
