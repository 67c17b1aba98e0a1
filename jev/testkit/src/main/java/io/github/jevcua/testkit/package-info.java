/** A desktop in memory, a scripted policy and a stand-in for Jev, for tests. */
@NullMarked
package io.github.jevcua.testkit;

import org.jspecify.annotations.NullMarked;
