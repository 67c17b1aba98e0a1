/** Working a control once it is known: lists, menus, calendars, keypads and pages of rows. */
@NullMarked
package io.github.jevcua.local.internal.widgets;

import org.jspecify.annotations.NullMarked;
