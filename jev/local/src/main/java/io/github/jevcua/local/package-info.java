/** The embedded policy: it grounds explicit goals by the words and structure on screen, with no key or network. */
@NullMarked
package io.github.jevcua.local;

import org.jspecify.annotations.NullMarked;
