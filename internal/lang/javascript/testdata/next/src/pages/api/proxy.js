import axios from 'axios';

const proxy = async (a, b) => {
  const { data } = await axios.get(a.query.url); // want: ssrf
  b.send(data);
};

export default proxy;
