package depot;

import java.util.*;
import org.hibernate.*;

public abstract class BaseDao<T> {
    protected SessionFactory sessions;
    protected Session session() { return sessions.getCurrentSession(); }
    public List<T> where(String clause) { return session().createQuery("from " + table() + " where " + clause).list(); } // want: sql-injection
    protected abstract String table();
}
