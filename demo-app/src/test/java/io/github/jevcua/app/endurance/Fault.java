package io.github.jevcua.app.endurance;

enum Fault {
    APP_DIES,
    APP_FREEZES,
    BUS_RESTARTS,
    DIALOG_COMES_LATE,
    FOCUS_IS_STOLEN,
    WINDOW_MOVES,
    PROVIDER_FAILS,
    PROVIDER_STALLS,
    DISK_IS_FULL;

    /** The moment of the loop just before which a fault strikes. */
    enum Stage {
        FIND,
        FIRST_LOOK,
        DECIDE,
        FRESHNESS,
        SEND,
        SETTLE,
        CONFIRM;

        /** Whether each action has one. */
        boolean recurs() {
            return this != FIND && this != FIRST_LOOK && this != CONFIRM;
        }
    }
}
