package depot;

public class ParcelDao extends BaseDao<Parcel> {
    protected String table() { return "Parcel"; }
    public Object byCode(String code) { return where("code = '" + code + "'"); }
}
